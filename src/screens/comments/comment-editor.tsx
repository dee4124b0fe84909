import { Alert, Button, CloseButton, Group, Progress, Stack, Text } from '@mantine/core';
import { IconAlertCircle, IconPaperclip } from '@tabler/icons-react';
import type { ReactNode } from 'react';
import { flushSync } from 'react-dom';
import { useTranslation } from 'react-i18next';
import { MAX_COMMENT_FILE_MEGABYTES } from '#domain/comments/comment.ts';
import { DOCUMENT_ACCEPT } from '#domain/files/documents.ts';
import { describeFailure } from '#i18n/describe-failure.ts';
import type { CommentSubject } from '#services/comments.ts';
import { AcceptNameButton } from '../files/accept-name-button.tsx';
import { ChooseFileButton } from '../files/choose-file-button.tsx';
import { EditorFrame } from '../rich-text/editor-frame.tsx';
import classes from './comments.module.css';
import { usePostComment } from './use-post-comment.ts';

export default function CommentEditor({
  subject,
  onPosted,
}: {
  subject: CommentSubject;
  onPosted: () => void;
}): ReactNode {
  const { t } = useTranslation('comments');
  const { editor, state, mayPost, post, file, attach, percent } = usePostComment(subject, onPosted);
  const isPosting = state.matches('saving');
  const { failure } = state.context;
  return (
    <Stack gap="xs">
      <EditorFrame editor={editor} contentClass={`${classes.text} ${classes.editor}`} />
      {failure && !isPosting && (
        <Alert color="red" icon={<IconAlertCircle size={18} />} title={t('notPosted')} py="xs">
          <Group justify="space-between" gap="xs">
            {describeFailure(failure.errors?.[0] ?? failure)}
            {file && file.name !== failure.params?.cleaned && (
              <AcceptNameButton
                failure={failure}
                onAccept={(name) => {
                  flushSync(() => attach(new File([file], name)));
                  post();
                }}
              />
            )}
          </Group>
        </Alert>
      )}
      {isPosting && file && <Progress value={percent} animated aria-label={file.name} />}
      <Group justify="space-between" gap="xs" wrap="nowrap">
        {file ? (
          <Group gap={4} wrap="nowrap" miw={0}>
            <IconPaperclip size={14} style={{ flex: 'none' }} aria-hidden />
            <Text size="sm" truncate>
              {file.name}
            </Text>
            <CloseButton aria-label={t('detach')} disabled={isPosting} onClick={() => attach(undefined)} />
          </Group>
        ) : (
          <ChooseFileButton
            size="xs"
            variant="subtle"
            color="gray"
            accept={DOCUMENT_ACCEPT}
            onChoose={attach}
            disabled={isPosting}
            leftSection={<IconPaperclip size={14} aria-hidden />}
          >
            {t('attach', { megabytes: MAX_COMMENT_FILE_MEGABYTES })}
          </ChooseFileButton>
        )}
        <Button size="xs" flex="none" disabled={!mayPost} loading={isPosting} onClick={post}>
          {t('post')}
        </Button>
      </Group>
    </Stack>
  );
}
