import { Box, Input } from '@mantine/core';
import { Link, RichTextEditor } from '@mantine/tiptap';
import { StarterKit } from '@tiptap/starter-kit';
import { useId, type ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { EditorFrame } from '../rich-text/editor-frame.tsx';
import { useHtmlEditor } from '../rich-text/use-html-editor.ts';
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
  const attributes = {
    'aria-label': t('fields.content'),
    'aria-invalid': String(Boolean(error)),
    ...(error ? { 'aria-describedby': `${id}-error` } : {}),
  };
  const editor = useHtmlEditor({ extensions: EXTENSIONS, html: value, onChange, isLocked, attributes });
  return (
    <Input.Wrapper id={id} label={t('fields.content')} labelElement="div" withAsterisk error={error}>
      <Box mb={4}>
        <EditorFrame
          editor={editor}
          contentClass={`${classes.prose} ${classes.editor}`}
          labels={{
            h2ControlLabel: t('heading'),
            h3ControlLabel: t('subheading'),
            blockquoteControlLabel: t('quotation'),
          }}
          leading={
            <>
              <RichTextEditor.H2 />
              <RichTextEditor.H3 />
            </>
          }
          trailing={<RichTextEditor.Blockquote />}
        />
      </Box>
    </Input.Wrapper>
  );
}
