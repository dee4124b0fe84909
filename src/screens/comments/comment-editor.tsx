import '@mantine/tiptap/styles.css';
import { Alert, Button, CloseButton, Group, Progress, Stack, Text } from '@mantine/core';
import { useDisclosure } from '@mantine/hooks';
import { RichTextEditor } from '@mantine/tiptap';
import { IconAlertCircle, IconLink, IconPaperclip } from '@tabler/icons-react';
import type { ReactNode } from 'react';
import { flushSync } from 'react-dom';
import { useTranslation } from 'react-i18next';
import { MAX_COMMENT_FILE_MEGABYTES } from '#domain/comments/comment.ts';
import { DOCUMENT_ACCEPT } from '#domain/files/documents.ts';
import { describeFailure } from '#i18n/describe-failure.ts';
import type { CommentSubject } from '#services/comments.ts';
import { AcceptNameButton } from '../files/accept-name-button.tsx';
import { ChooseFileButton } from '../files/choose-file-button.tsx';
import classes from './comments.module.css';
import { LinkBox } from './link-box.tsx';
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
  const [isLinking, linkBox] = useDisclosure();
  const isPosting = state.matches('saving');
  const { failure } = state.context;
  const labels = {
    boldControlLabel: t('bold'),
    italicControlLabel: t('italic'),
    underlineControlLabel: t('underline'),
    bulletListControlLabel: t('bullets'),
    orderedListControlLabel: t('numbers'),
  };
  return (
    <Stack gap="xs">
      <RichTextEditor
        editor={editor}
        labels={labels}
        variant="subtle"
        withTypographyStyles={false}
        classNames={{ content: `${classes.text} ${classes.editor}` }}
      >
        <RichTextEditor.Toolbar p={4} aria-label={t('toolbar')}>
          <RichTextEditor.ControlsGroup>
            <RichTextEditor.Bold />
            <RichTextEditor.Italic />
            <RichTextEditor.Underline />
            <RichTextEditor.BulletList />
            <RichTextEditor.OrderedList />
            <RichTextEditor.Control
              aria-label={t('link.add')}
              title={t('link.add')}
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
