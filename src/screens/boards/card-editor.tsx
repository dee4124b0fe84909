import { Alert, Button, Checkbox, NativeSelect, SimpleGrid, Stack, Textarea } from '@mantine/core';
import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import type { Board, Card } from '#domain/boards/card.ts';
import { MAX_NOTE_LENGTH } from '#domain/boards/enrolment.ts';
import { FAILURE_CODES, type FailureCode } from '#domain/boards/failure-codes.ts';
import { isChosenByHand } from '#domain/boards/options.ts';
import { describeFailure } from '#i18n/describe-failure.ts';
import { toastSuccess } from '#ui/toasts.ts';
import { useOwners } from '../contacts/use-contacts.ts';
import { choicesOf, sourceLabel, statusLabel } from './labels.ts';
import { useCardUpdate } from './use-card-details.ts';

export interface ReasonDraft {
  /** Undefined until someone types. */
  typedReason: string | undefined;
  setTypedReason: (reason: string | undefined) => void;
}

/** Status, source, owner and screening failure. Each is saved as it is changed. */
export function CardEditor({
  card,
  board,
  typedReason,
  setTypedReason,
}: { card: Card; board: Board } & ReasonDraft): ReactNode {
  const { t } = useTranslation('boards');
  const { pending, failure, change } = useCardUpdate(card, () => toastSuccess(t('details.updated')));
  const savedReason = card.screeningFailureReason ?? '';
  const reason = typedReason ?? savedReason;
  const hasFailed = pending.screeningFailure ?? card.screeningFailure;
  const sourceId = pending.referralSource ?? card.registrationSource?.id ?? '';
  const owners = new Map(
    [...useOwners(card), ...(card.owner ? [card.owner] : [])].map(({ userId, name }) => [userId, name]),
  );
  const { ownerId = card.owner?.userId, screeningFailureCode = card.screeningFailureCode } = pending;
  // The card may have none, or one that the study has deleted.
  const unlisted = board.sources.some(({ id }) => id === sourceId)
    ? []
    : [{ value: sourceId, label: card.registrationSource?.title ?? '-', disabled: true }];
  return (
    <Stack gap="sm">
      <SimpleGrid cols={{ base: 1, xs: 2 }} spacing="sm">
        <NativeSelect
          label={t('filters.status')}
          data={choicesOf(
            card.screeningFailure ? [card.status] : board.statuses.filter(isChosenByHand),
            statusLabel,
            t,
          )}
          value={pending.status ?? card.status.id}
          disabled={hasFailed}
          onChange={({ target }) => change({ status: target.value })}
        />
        <NativeSelect
          label={t('filters.source')}
          data={[...unlisted, ...choicesOf(board.sources, sourceLabel, t)]}
          value={sourceId}
          onChange={({ target }) => change({ referralSource: target.value })}
        />
        <NativeSelect
          label={t('details.owner')}
          data={[
            { value: '', label: t('details.noOwner') },
            ...[...owners].map(([value, label]) => ({ value, label })),
          ]}
          value={ownerId ?? ''}
          onChange={({ target }) => change({ ownerId: target.value || null })}
        />
      </SimpleGrid>
      <Checkbox
        label={t('status.screeningFailure')}
        checked={hasFailed}
        disabled={card.redacted && hasFailed}
        onChange={({ target }) => {
          setTypedReason(undefined);
          change({ screeningFailure: target.checked, screeningFailureReason: '' });
        }}
      />
      {hasFailed && (
        <Stack gap="xs" align="flex-end">
          <NativeSelect
            w="100%"
            label={t('details.failureCode')}
            data={[
              { value: '', label: '-' },
              ...FAILURE_CODES.map((value) => ({ value, label: t(`failureCodes.${value}`) })),
            ]}
            value={screeningFailureCode ?? ''}
            onChange={({ target }) => change({ screeningFailureCode: (target.value || null) as FailureCode | null })}
          />
          {!card.redacted && (
            <>
              <Textarea
                w="100%"
                label={t('details.failureReason')}
                maxLength={MAX_NOTE_LENGTH}
                value={reason}
                onChange={({ target }) => setTypedReason(target.value)}
              />
              <Button
                variant="default"
                size="xs"
                disabled={reason.trim() === savedReason}
                onClick={() => change({ screeningFailure: true, screeningFailureReason: reason })}
              >
                {t('details.saveReason')}
              </Button>
            </>
          )}
        </Stack>
      )}
      {failure && <Alert color="red">{describeFailure(failure)}</Alert>}
    </Stack>
  );
}
