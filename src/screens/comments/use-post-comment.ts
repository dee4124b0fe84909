import { Link } from '@mantine/tiptap';
import { useEditor, useEditorState, type Editor } from '@tiptap/react';
import { StarterKit } from '@tiptap/starter-kit';
import { useState } from 'react';
import { useTranslation } from 'react-i18next';
import { fromPromise, type SnapshotFrom } from 'xstate';
import { editRecordMachine } from '#machines/workflows/shared/edit-record.ts';
import { Attempt } from '#services/attempt.ts';
import { postComment, type CommentSubject } from '#services/comments.ts';
import { useDraft } from '../shared/use-draft.ts';
import { useWorkflow } from '../shared/use-workflow.ts';

/** Only what the server keeps. */
const EXTENSIONS = [
  StarterKit.configure({
    link: false,
    heading: false,
    code: false,
    codeBlock: false,
    horizontalRule: false,
    trailingNode: false,
  }),
  Link.configure({ defaultProtocol: 'https' }),
];

interface PostComment {
  editor: Editor;
  state: SnapshotFrom<typeof editRecordMachine>;
  mayPost: boolean;
  post: () => void;
  file: File | undefined;
  attach: (file: File | undefined) => void;
  percent: number;
}

export function usePostComment(subject: CommentSubject, onPosted: () => void): PostComment {
  const { t } = useTranslation('comments');
  const draft = useDraft(`comment-${'cardId' in subject ? subject.cardId : subject.participantId}`);
  const [attempt] = useState(() => new Attempt());
  const [file, attach] = useState<File>();
  const [percent, setPercent] = useState(0);
  const editor = useEditor({
    extensions: EXTENSIONS,
    content: (draft.restored?.commentText as string | undefined) ?? '',
    editorProps: { attributes: { role: 'textbox', 'aria-multiline': 'true', 'aria-label': t('label') } },
    onUpdate: ({ editor: changed }) => draft.keep(changed.isEmpty ? null : { commentText: changed.getHTML() }),
  });
  const hasText = useEditorState({
    editor,
    selector: ({ editor: current }) => current.state.doc.textContent.trim() !== '',
  });
  const save = fromPromise<void>(async () => {
    const commentText = editor.getHTML();
    setPercent(0);
    editor.setEditable(false, false);
    await postComment(subject, commentText, {
      file,
      idempotencyKey: attempt.keyFor([commentText, file?.name, file?.size, file?.lastModified]),
      onUploadProgress: ({ progress = 0 }) => setPercent(Math.round(progress * 100)),
    }).finally(() => editor.isDestroyed || editor.setEditable(true, false));
    attempt.finish();
    draft.discard();
    attach(undefined);
    if (!editor.isDestroyed) editor.chain().clearContent(false).focus().run();
    onPosted();
  });
  const [state, send] = useWorkflow(editRecordMachine.provide({ actors: { save } }));
  const mayPost = hasText && state.can({ type: 'save' });
  return { editor, state, mayPost, post: () => mayPost && send({ type: 'save' }), file, attach, percent };
}
