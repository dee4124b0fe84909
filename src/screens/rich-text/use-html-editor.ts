import { useEditor, type Editor, type Extensions } from '@tiptap/react';
import { useEffect, useRef } from 'react';

interface HtmlField {
  extensions: Extensions;
  html: string;
  onChange: (html: string) => void;
  isLocked: boolean;
  /** Of the text box. */
  attributes: Record<string, string>;
}

/** An editor whose text belongs to its caller, who may also change it: by an undo, a discard or a colleague's edit. */
export function useHtmlEditor({ extensions, html, onChange, isLocked, attributes }: HtmlField): Editor {
  const shown = useRef(html);
  const editor = useEditor({
    extensions,
    content: html,
    editorProps: { attributes: { role: 'textbox', 'aria-multiline': 'true', ...attributes } },
    onUpdate: ({ editor: changed }) => {
      shown.current = changed.isEmpty ? '' : changed.getHTML();
      onChange(shown.current);
    },
  });
  useEffect(() => {
    if (editor.isDestroyed) return;
    if (editor.isEditable === isLocked) editor.setEditable(!isLocked, false);
    if (html !== shown.current) editor.commands.setContent(html, { emitUpdate: false });
    shown.current = html;
  }, [editor, html, isLocked]);
  return editor;
}
