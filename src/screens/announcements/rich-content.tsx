import '@mantine/tiptap/styles.css';
import { Input } from '@mantine/core';
import { useDisclosure } from '@mantine/hooks';
import { Link, RichTextEditor } from '@mantine/tiptap';
import { IconLink } from '@tabler/icons-react';
import { useEditor } from '@tiptap/react';
import { StarterKit } from '@tiptap/starter-kit';
import { useEffect, useId, useRef, type ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { LinkBox } from '../comments/link-box.tsx';
import classes from './announcements.module.css';

const EXTENSIONS = [
  StarterKit.configure({ link: false, heading: { levels: [2, 3, 4, 5, 6] }, trailingNode: false }),
  Link.configure({ defaultProtocol: 'https', openOnClick: false }),
];

interface RichContentProps {
  value: string;
  onChange: (html: string) => void;
  error: ReactNode;
  isLocked: boolean;
}

export function RichContent({ value, onChange, error, isLocked }: RichContentProps): ReactNode {
  const { t } = useTranslation(['announcements', 'comments']);
  const id = useId();
  const [isLinking, linkBox] = useDisclosure();
  const shown = useRef(value);
  const editor = useEditor({
    extensions: EXTENSIONS,
    content: value,
    shouldRerenderOnTransaction: true,
    editorProps: {
      attributes: {
        role: 'textbox',
        'aria-multiline': 'true',
        'aria-label': t('fields.content'),
        'aria-invalid': String(Boolean(error)),
        ...(error ? { 'aria-describedby': `${id}-error` } : {}),
      },
    },
    onUpdate: ({ editor: changed }) => {
      shown.current = changed.isEmpty ? '' : changed.getHTML();
      onChange(shown.current);
    },
  });
  // The form changes it too, when edits are discarded or a colleague's arrive.
  useEffect(() => {
    if (value !== shown.current) editor.commands.setContent(value, { emitUpdate: false });
    shown.current = value;
  }, [editor, value]);
  useEffect(() => editor.setEditable(!isLocked, false), [editor, isLocked]);
  const labels = {
    boldControlLabel: t('comments:bold'),
    italicControlLabel: t('comments:italic'),
    underlineControlLabel: t('comments:underline'),
    bulletListControlLabel: t('comments:bullets'),
    orderedListControlLabel: t('comments:numbers'),
    h2ControlLabel: t('heading'),
    h3ControlLabel: t('subheading'),
    blockquoteControlLabel: t('quotation'),
  };
  return (
    <Input.Wrapper id={id} label={t('fields.content')} labelElement="div" withAsterisk error={error}>
      <RichTextEditor
        editor={editor}
        labels={labels}
        variant="subtle"
        mb={4}
        withTypographyStyles={false}
        classNames={{ content: `${classes.prose} ${classes.editor}` }}
      >
        <RichTextEditor.Toolbar p={4} aria-label={t('comments:toolbar')}>
          <RichTextEditor.ControlsGroup>
            <RichTextEditor.H2 />
            <RichTextEditor.H3 />
            <RichTextEditor.Bold />
            <RichTextEditor.Italic />
            <RichTextEditor.Underline />
            <RichTextEditor.BulletList />
            <RichTextEditor.OrderedList />
            <RichTextEditor.Blockquote />
            <RichTextEditor.Control
              aria-label={t('comments:link.add')}
              title={t('comments:link.add')}
              active={isLinking}
              onClick={linkBox.toggle}
            >
              <IconLink size={16} stroke={1.5} aria-hidden />
            </RichTextEditor.Control>
          </RichTextEditor.ControlsGroup>
        </RichTextEditor.Toolbar>
        {isLinking && <LinkBox editor={editor} onClose={linkBox.close} />}
        <RichTextEditor.Content />
      </RichTextEditor>
    </Input.Wrapper>
  );
}
