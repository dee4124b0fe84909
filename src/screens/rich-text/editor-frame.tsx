import '@mantine/tiptap/styles.css';
import { useDisclosure } from '@mantine/hooks';
import { RichTextEditor, type RichTextEditorLabels } from '@mantine/tiptap';
import { IconLink } from '@tabler/icons-react';
import type { Editor } from '@tiptap/react';
import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { LinkBox } from './link-box.tsx';

interface EditorFrameProps {
  editor: Editor;
  contentClass: string;
  /** Controls before and after those that every editor has, and their labels. */
  leading?: ReactNode;
  trailing?: ReactNode;
  labels?: Partial<RichTextEditorLabels>;
  offersLinks?: boolean;
}

export function EditorFrame(props: EditorFrameProps): ReactNode {
  const { editor, contentClass, leading, trailing, labels, offersLinks = true } = props;
  const { t } = useTranslation('comments');
  const [isLinking, linkBox] = useDisclosure();
  return (
    <RichTextEditor
      editor={editor}
      labels={{
        boldControlLabel: t('bold'),
        italicControlLabel: t('italic'),
        underlineControlLabel: t('underline'),
        bulletListControlLabel: t('bullets'),
        orderedListControlLabel: t('numbers'),
        ...labels,
      }}
      variant="subtle"
      withTypographyStyles={false}
      classNames={{ content: contentClass }}
    >
      <RichTextEditor.Toolbar p={4} aria-label={t('toolbar')}>
        <RichTextEditor.ControlsGroup>
          {leading}
          <RichTextEditor.Bold />
          <RichTextEditor.Italic />
          <RichTextEditor.Underline />
          <RichTextEditor.BulletList />
          <RichTextEditor.OrderedList />
          {trailing}
          {offersLinks && (
            <RichTextEditor.Control
              aria-label={t('link.add')}
              title={t('link.add')}
              active={isLinking}
              onClick={linkBox.toggle}
            >
              <IconLink size={16} stroke={1.5} aria-hidden />
            </RichTextEditor.Control>
          )}
        </RichTextEditor.ControlsGroup>
      </RichTextEditor.Toolbar>
      {isLinking && <LinkBox editor={editor} onClose={linkBox.close} />}
      <RichTextEditor.Content />
    </RichTextEditor>
  );
}
