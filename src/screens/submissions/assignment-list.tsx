import { Anchor, Box, Group, Text } from '@mantine/core';
import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { Link } from 'wouter';
import type { Assignment } from '#domain/submissions/submission.ts';
import { submissionAddress } from '#domain/submissions/addresses.ts';
import { formTitle, StateBadges } from './labels.tsx';
import classes from './submissions.module.css';

export function DueDate({ assignment: { dueOn, isOverdue } }: { assignment: Assignment }): ReactNode {
  const { t } = useTranslation('submissions');
  if (!dueOn) return null;
  return (
    <Text span inherit c={isOverdue ? 'var(--mantine-color-error)' : undefined}>
      {t(isOverdue ? 'overdue' : 'due', { date: dueOn })}
    </Text>
  );
}

interface AssignmentListProps {
  assignments: Assignment[];
  /** The one on screen. */
  currentId?: string;
  /** At the end of each row. */
  actions?: (assignment: Assignment) => ReactNode;
}

/** Any forms of one person, such as all of them or one visit's. */
export function AssignmentList({ assignments, currentId, actions }: AssignmentListProps): ReactNode {
  const { t } = useTranslation('submissions');
  return (
    <ul className={classes.rows} aria-label={t('forms')}>
      {assignments.map((assignment) => {
        const { submissionId, state, unresolvedQueries } = assignment;
        const isCurrent = submissionId === currentId;
        return (
          <Group component="li" key={submissionId} gap="xs" wrap="nowrap">
            <Box flex={1} miw={0} className={classes.words}>
              <Anchor
                component={Link}
                href={submissionAddress(assignment)}
                size="sm"
                fw={isCurrent ? 700 : 500}
                c={isCurrent ? 'inherit' : undefined}
                aria-current={isCurrent ? 'page' : undefined}
              >
                {formTitle(assignment)}
              </Anchor>
              <Text size="xs" c="dimmed">
                {state === 'draft' && <DueDate assignment={assignment} />}
                {unresolvedQueries > 0 && t('queries.unresolved', { count: unresolvedQueries })}
              </Text>
            </Box>
            <StateBadges assignment={assignment} />
            {actions?.(assignment)}
          </Group>
        );
      })}
    </ul>
  );
}
