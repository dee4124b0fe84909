import { Alert, Group, Paper, Skeleton, Stack, Text, Title } from '@mantine/core';
import { IconCircleCheckFilled, IconCircleDashed } from '@tabler/icons-react';
import { lazy, Suspense, type ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { useParams } from 'wouter';
import { describeFailure } from '#i18n/describe-failure.ts';
import { LoadFailed } from '#ui/load-failed.tsx';
import { Page } from '#ui/page.tsx';
import { UpLink } from '#ui/up-link.tsx';
import { StoredFileLine } from '../files/stored-file-line.tsx';
import { CertificateButton, DueDate, StatusBadge } from './course-facts.tsx';
import { FinishFooter } from './finish-footer.tsx';
import { useCoursework, useFinishing } from './use-learning.ts';

const Quiz = lazy(() => import('./quiz.tsx'));

function FinishWithoutQuiz({ assignmentId, isReady }: { assignmentId: string; isReady: boolean }): ReactNode {
  const { t } = useTranslation('learning');
  return <FinishFooter edit={useFinishing(assignmentId)} label={t('course.finish')} isReady={isReady} />;
}

export default function CourseScreen(): ReactNode {
  const { t } = useTranslation(['learning', 'files']);
  const { courseAssignmentId: assignmentId } = useParams<{ courseAssignmentId: string }>();
  const {
    work: { data: work, error, refetch },
    linkTo,
  } = useCoursework(assignmentId);
  const lead = <UpLink href="/learning">{t('title')}</UpLink>;
  if (!work)
    return (
      <Page title={t('columns.name')} lead={lead}>
        {error ? <LoadFailed error={error} onRetry={refetch} /> : <Skeleton h={240} />}
      </Page>
    );
  const { materials, quiz, attempts, status } = work;
  const isReady = materials.every(({ isOpened }) => isOpened);
  const ending = (): ReactNode => {
    if (status === 'finished') {
      return (
        <Alert color="teal" role="alert">
          <Group justify="space-between">
            <Text size="sm">
              {attempts[0]?.isPassed ? t('course.passed', { score: attempts[0].score }) : t('course.finished')}
            </Text>
            <CertificateButton assignmentId={assignmentId} of={work.name} size="sm" />
          </Group>
        </Alert>
      );
    }
    if (quiz) return <Quiz key={quiz.formVersionId} {...{ assignmentId, work, quiz, isReady }} />;
    if (work.hasQuiz) return <Alert color="orange">{describeFailure({ code: 'CourseQuizUnavailable' })}</Alert>;
    return <FinishWithoutQuiz assignmentId={assignmentId} isReady={isReady} />;
  };
  return (
    <Page title={work.name} lead={lead} context={<StatusBadge status={status} />}>
      <Stack maw={760}>
        <Text size="sm" c="dimmed">
          {[work.study, t('minutes', { minutes: work.length })].filter(Boolean).join(' · ')}
          {work.dueDate && (
            <>
              {' '}
              · {t('course.due')} <DueDate {...work} />
            </>
          )}
        </Text>
        {work.description && (
          <Text size="sm" style={{ whiteSpace: 'pre-line' }}>
            {work.description}
          </Text>
        )}
        {materials.length > 0 && (
          <Stack gap="xs">
            <Title order={2} size="h5">
              {t('fields.itemIds')}
            </Title>
            {materials.map((material) => (
              <Paper key={material.itemId} withBorder p="xs">
                <Group gap="sm" wrap="nowrap">
                  {material.isOpened ? (
                    <IconCircleCheckFilled size={20} color="var(--mantine-color-teal-7)" aria-hidden />
                  ) : (
                    <IconCircleDashed size={20} aria-hidden />
                  )}
                  <div style={{ flex: 1, minWidth: 0 }}>
                    <StoredFileLine
                      file={material}
                      fetchLink={linkTo(material.itemId)}
                      details={[t(material.isOpened ? 'course.opened' : 'course.notOpened')]}
                    />
                  </div>
                </Group>
              </Paper>
            ))}
          </Stack>
        )}
        <Suspense fallback={<Skeleton h={160} />}>{ending()}</Suspense>
      </Stack>
    </Page>
  );
}
