import { Badge, Group } from '@mantine/core';
import { IconLock, IconSignature } from '@tabler/icons-react';
import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { dateTimeIn } from '#domain/platform/calendar-date.ts';
import type { Assignment, SubmissionState } from '#domain/submissions/submission.ts';
import { lockedName } from '../participants/shown-name.ts';
import { useAccount } from '../session/use-account.ts';

const COLOURS: Record<SubmissionState, string> = {
  draft: 'gray',
  submitted: 'yellow',
  issue: 'red',
  completed: 'green',
  unassigned: 'gray',
};

export const formTitle = ({ formName, occurrence, visitName }: Assignment): string =>
  [occurrence > 1 ? `${formName} (${occurrence})` : formName, visitName].filter(Boolean).join(' · ');

export const personOf = ({ participantName, participantId, subjectId }: Assignment): string =>
  participantName ?? lockedName(participantId, subjectId);

export function StateBadges({
  assignment: { state, hasAnswers, isSigned },
  mayWrap = false,
}: {
  assignment: Assignment;
  mayWrap?: boolean;
}): ReactNode {
  const { t } = useTranslation('submissions');
  const isBlank = state === 'draft' && !hasAnswers;
  return (
    <Group gap={4} flex="none" wrap={mayWrap ? 'wrap' : 'nowrap'}>
      <Badge
        color={state === 'draft' && hasAnswers ? 'blue' : COLOURS[state]}
        leftSection={state === 'completed' && <IconLock size={12} aria-hidden />}
      >
        {isBlank ? t('notStarted') : t(`states.${state}`)}
      </Badge>
      {isSigned && (
        <Badge color="gray" leftSection={<IconSignature size={12} aria-hidden />}>
          {t('signed')}
        </Badge>
      )}
    </Group>
  );
}

/** Who did something, and when, on the reader's clock. */
export function Byline({ by, at }: { by: string | null; at: string }): ReactNode {
  const { timeZone } = useAccount();
  return (
    <>
      {by && `${by} · `}
      <time dateTime={at} title={timeZone}>
        {dateTimeIn(timeZone, new Date(at))}
      </time>
    </>
  );
}
