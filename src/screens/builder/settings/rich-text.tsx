import { RichTextEditor } from '@mantine/tiptap';
import StarterKit from '@tiptap/starter-kit';
import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import classes from '../../comments/comments.module.css';
import { EditorFrame } from '../../rich-text/editor-frame.tsx';
import { useHtmlEditor } from '../../rich-text/use-html-editor.ts';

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
  const editor = useHtmlEditor({
    extensions: EXTENSIONS,
    html,
    onChange,
    isLocked,
    attributes: { 'aria-label': label },
  });
  return (
    <EditorFrame
      editor={editor}
      contentClass={`${classes.text} ${classes.editor}`}
      labels={{ h3ControlLabel: t('headingStyle') }}
      leading={<RichTextEditor.H3 />}
      offersLinks={false}
    />
  );
}
