import '@mantine/tiptap/styles.css';
import { RichTextEditor } from '@mantine/tiptap';
import { useEditor } from '@tiptap/react';
import StarterKit from '@tiptap/starter-kit';
import { useEffect, useRef, type ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import classes from '../../comments/comments.module.css';

const EXTENSIONS = [
  StarterKit.configure({
    heading: { levels: [3, 4, 5, 6] },
    link: { openOnClick: false, defaultProtocol: 'https' },
    code: false,
    codeBlock: false,
    trailingNode: false,
  }),
];

interface RichTextProps {
  label: string;
  html: string;
  isLocked: boolean;
  onChange: (html: string) => void;
}

export default function RichText({ label, html, isLocked, onChange }: RichTextProps): ReactNode {
  const { t } = useTranslation(['builder', 'comments']);
  const shown = useRef(html);
  const editor = useEditor({
    extensions: EXTENSIONS,
    content: html,
    editorProps: { attributes: { role: 'textbox', 'aria-multiline': 'true', 'aria-label': label } },
    onUpdate: ({ editor: changed }) => {
      shown.current = changed.isEmpty ? '' : changed.getHTML();
      onChange(shown.current);
    },
  });
  useEffect(() => {
    if (editor.isDestroyed) return;
    if (editor.isEditable === isLocked) editor.setEditable(!isLocked, false);
    // As after the builder's own undo.
    if (html !== shown.current) editor.commands.setContent(html, { emitUpdate: false });
    shown.current = html;
  }, [editor, html, isLocked]);
  const labels = {
    boldControlLabel: t('comments:bold'),
    italicControlLabel: t('comments:italic'),
    underlineControlLabel: t('comments:underline'),
    bulletListControlLabel: t('comments:bullets'),
    orderedListControlLabel: t('comments:numbers'),
    h3ControlLabel: t('headingStyle'),
  };
  return (
    <RichTextEditor
      editor={editor}
      labels={labels}
      variant="subtle"
      withTypographyStyles={false}
      classNames={{ content: `${classes.text} ${classes.editor}` }}
    >
      <RichTextEditor.Toolbar p={4} aria-label={t('comments:toolbar')}>
        <RichTextEditor.ControlsGroup>
          <RichTextEditor.H3 />
          <RichTextEditor.Bold />
          <RichTextEditor.Italic />
          <RichTextEditor.Underline />
          <RichTextEditor.BulletList />
          <RichTextEditor.OrderedList />
        </RichTextEditor.ControlsGroup>
      </RichTextEditor.Toolbar>
      <RichTextEditor.Content />
    </RichTextEditor>
  );
}
