import { Button, Group, Modal, Skeleton, Stack, Text } from '@mantine/core';
import { IconUsers } from '@tabler/icons-react';
import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import type { Course } from '#contract/courses.ts';
import { ConfirmDialog } from '#ui/confirm-dialog.tsx';
import { EmptyState } from '#ui/empty-state.tsx';
import { LoadFailed } from '#ui/load-failed.tsx';
import { useFocusReturn } from '../../shared/use-focus-return.ts';
import { CertificateButton, DueDate, StatusBadge } from '../course-facts.tsx';
import { useLearners } from './use-courses.ts';

export function LearnersDialog({
  course,
  mayEdit,
  onClose,
}: {
  course: Course;
  mayEdit: boolean;
  onClose: () => void;
}): ReactNode {
  const { t } = useTranslation('learning');
  const { learners, withdrawing } = useLearners(course.courseId);
  useFocusReturn();
  const leaving = learners.data?.find(({ courseAssignmentId }) => withdrawing.subject.includes(courseAssignmentId));
  return (
    <Modal opened size={620} title={course.title} onClose={onClose} closeOnEscape={!withdrawing.dialog.opened}>
      <Stack gap="xs">
        {learners.error && <LoadFailed error={learners.error} onRetry={learners.refetch} />}
        {learners.isPending && <Skeleton h={120} />}
        {learners.data?.length === 0 && <EmptyState icon={IconUsers} title={t('admin.nobody')} />}
        {learners.data?.map(({ courseAssignmentId, name, score, ...learner }) => (
          <Group key={courseAssignmentId} gap="xs" wrap="nowrap">
            <div style={{ flex: 1, minWidth: 0 }}>
              <Text size="sm" fw={550}>
                {name}
              </Text>
              <Text size="xs" c="dimmed">
                {learner.finishedOn ? t('admin.finishedOn', { date: learner.finishedOn }) : <DueDate {...learner} />}{' '}
                {score !== null && t('admin.score', { score })}
              </Text>
            </div>
            <StatusBadge status={learner.status} />
            {learner.status === 'finished' && <CertificateButton assignmentId={courseAssignmentId} of={name} w={110} />}
            {learner.status !== 'finished' && mayEdit && (
              <Button
                variant="subtle"
                color="gray"
                size="compact-xs"
                w={110}
                aria-label={t('admin.withdrawFrom', { name })}
                onClick={() => withdrawing.ask([courseAssignmentId])}
              >
                {t('admin.withdraw')}
              </Button>
            )}
          </Group>
        ))}
      </Stack>
      <ConfirmDialog
        {...withdrawing.dialog}
        title={t('admin.withdrawFrom', { name: leaving?.name ?? '' })}
        confirmLabel={t('admin.withdraw')}
      >
        {t('admin.withdrawWarning')}
      </ConfirmDialog>
    </Modal>
  );
}
