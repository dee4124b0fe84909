import { Anchor, Button, Group, Skeleton, Stack, Text } from '@mantine/core';
import { IconListCheck } from '@tabler/icons-react';
import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { Link } from 'wouter';
import type { Card } from '#domain/boards/card.ts';
import { MAY_CHANGE_CARDS, MAY_VIEW_BOARD } from '#domain/boards/enrolment.ts';
import { isChosenByHand } from '#domain/boards/options.ts';
import { mayPrescreen } from '#domain/submissions/rights.ts';
import type { Eligibility } from '#domain/submissions/submission.ts';
import { describeFailure } from '#i18n/describe-failure.ts';
import { EmptyState } from '#ui/empty-state.tsx';
import { LoadFailed } from '#ui/load-failed.tsx';
import { toastSuccess } from '#ui/toasts.ts';
import { useCardUpdate } from '../boards/use-card-details.ts';
import { useAccount } from '../session/use-account.ts';
import { submissionAddress } from '#domain/submissions/addresses.ts';
import { FormEntry } from './form-entry.tsx';
import { StateBadges } from './labels.tsx';
import { useSurvey } from './use-submission.ts';

/** The answers only suggest. A person sets the status. */
function FollowSuggestion({ card, suggestion }: { card: Card; suggestion?: Eligibility['suggestion'] }): ReactNode {
  const { t } = useTranslation('submissions');
  const mayChange =
    useAccount().may(MAY_CHANGE_CARDS, card) && !card.isFrozen && !card.conduct && isChosenByHand(card.status);
  const { pending, failure, change } = useCardUpdate(card, () => toastSuccess(t('done.status')));
  if (!suggestion || !mayChange || card.status.kind === suggestion) return null;
  return (
    <>
      <Button
        size="compact-sm"
        variant="default"
        loading={pending.status !== undefined}
        onClick={() => change({ status: suggestion })}
      >
        {t(`eligibility.set.${suggestion}`)}
      </Button>
      {failure && <Text role="alert">{describeFailure(failure)}</Text>}
    </>
  );
}

export default function PrescreeningTab({ card, isArchived }: { card: Card; isArchived: boolean }): ReactNode {
  const { t } = useTranslation('submissions');
  const { grants, may } = useAccount();
  const { data, error, refetch } = useSurvey(card);
  if (!data) return error ? <LoadFailed error={error} onRetry={refetch} /> : <Skeleton h={320} />;
  const { form, submission } = data;
  if (!form)
    return <EmptyState icon={IconListCheck} title={t('noPrescreening')} description={t('noPrescreeningHint')} />;
  const { participantId, studyId } = card;
  const mayFill = !isArchived && mayPrescreen(grants, card);
  return (
    <Stack gap="xs">
      <Group justify="space-between" gap="xs" mih={24}>
        {submission && may(MAY_VIEW_BOARD, card) ? (
          <Anchor component={Link} href={submissionAddress(submission)} size="sm" fw={600}>
            {form.name}
          </Anchor>
        ) : (
          <Text fw={600}>{form.name}</Text>
        )}
        {submission && <StateBadges assignment={submission} />}
      </Group>
      <FormEntry
        isNarrow
        fillable={{ ...form, participantId, studyId, submission, mayFill, isPrescreening: true }}
        followSuggestion={<FollowSuggestion card={card} suggestion={submission?.eligibility?.suggestion} />}
      />
    </Stack>
  );
}
