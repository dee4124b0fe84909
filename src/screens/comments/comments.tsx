import { Paper, Skeleton, Stack, Text } from '@mantine/core';
import { lazy, Suspense, type ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { dateTimeIn } from '#domain/platform/calendar-date.ts';
import type { CommentSubject } from '#services/comments.ts';
import { LoadFailed } from '#ui/load-failed.tsx';
import { Pager } from '#ui/pager.tsx';
import { StoredFileLine } from '../files/stored-file-line.tsx';
import { useAccount } from '../session/use-account.ts';
import classes from './comments.module.css';
import { useComments } from './use-comments.ts';

const CommentEditor = lazy(() => import('./comment-editor.tsx'));

export default function Comments({ subject }: { subject: CommentSubject }): ReactNode {
  const { t } = useTranslation(['comments', 'files']);
  const { timeZone } = useAccount();
  const { list, paging, mayComment, linkTo } = useComments(subject);
  const { data, error } = list;
  return (
    <Stack component="section" aria-label={t('title')} gap="sm">
      {mayComment ? (
        <Suspense fallback={<Skeleton h={150} />}>
          <CommentEditor subject={subject} onPosted={() => paging.onPage(0)} />
        </Suspense>
      ) : (
        <Text size="xs" c="dimmed">
          {t('readOnly')}
        </Text>
      )}
      {error ? <LoadFailed error={error} onRetry={list.refetch} /> : !data && <Skeleton h={60} />}
      {data?.totalElements === 0 && (
        <Text size="sm" c="dimmed">
          {t('none')}
        </Text>
      )}
      {!error &&
        data?.content.map((comment) => (
          <Stack component="article" key={comment.commentId} gap={2}>
            <Text size="xs" c="dimmed">
              <Text span inherit fw={650} c="var(--mantine-color-text)">
                {comment.authorName}
              </Text>
              {['', dateTimeIn(timeZone, new Date(comment.createdAt))]
                .concat('cardId' in subject ? [] : (comment.studyName ?? []))
                .join(' · ')}
            </Text>
            {/* oxlint-disable-next-line react/no-danger -- The server stores nothing but sanitised HTML. */}
            <div className={classes.text} dangerouslySetInnerHTML={{ __html: comment.commentText }} />
            {comment.attachments.map((file) => (
              <Paper key={file.fileId} withBorder px="xs" py={6}>
                <StoredFileLine file={file} fetchLink={linkTo(comment)} />
              </Paper>
            ))}
          </Stack>
        ))}
      {data && data.totalElements > paging.size && <Pager {...paging} total={data.totalElements} />}
    </Stack>
  );
}
