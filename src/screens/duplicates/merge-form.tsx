import { Alert, Button, Group, Stack, Text } from '@mantine/core';
import { IconSwitchHorizontal } from '@tabler/icons-react';
import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { Link } from 'wouter';
import { fullName, type Participant } from '#domain/participants/participant.ts';
import { describeFailure } from '#i18n/describe-failure.ts';
import { ConfirmDialog } from '#ui/confirm-dialog.tsx';
import { ChoiceTable } from './choice-table.tsx';
import { MergeEffects } from './merge-effects.tsx';
import { useMerge } from './use-merge.ts';

export function MergeForm({ kept, other }: { kept: Participant; other: Participant }): ReactNode {
  const { t } = useTranslation('duplicates');
  const flow = useMerge(kept, other);
  const { state, send, sharedStudies } = flow;
  const { failure } = state.context;
  const review = { type: 'review', areBothEnrolled: sharedStudies.some(({ outcome }) => !outcome) } as const;
  return (
    <Stack maw={860}>
      <Text size="sm" c="dimmed">
        {t('merge.hint')}
      </Text>
      <ChoiceTable kept={kept} other={other} flow={flow} />
      <MergeEffects kept={kept} other={other} flow={flow} />
      {review.areBothEnrolled && (
        <Alert color="red" role="note">
          {describeFailure({ code: 'MergeBothEnrolled' })}
        </Alert>
      )}
      {failure && <Alert color="red">{describeFailure(failure.errors?.[0] ?? failure)}</Alert>}
      <Group justify="flex-end" gap="xs">
        <Button
          variant="default"
          component={Link}
          href={`/participants/merge/${other.participantId}/${kept.participantId}`}
          leftSection={<IconSwitchHorizontal size={16} aria-hidden />}
        >
          {t('merge.swap')}
        </Button>
        <Button disabled={!state.can(review)} onClick={() => send(review)}>
          {t('merge.action')}
        </Button>
      </Group>
      <ConfirmDialog
        opened={state.hasTag('asking')}
        busy={state.matches('merging')}
        onConfirm={() => send({ type: 'confirm' })}
        onCancel={() => send({ type: 'cancel' })}
        title={t('merge.question')}
        confirmLabel={t('merge.action')}
        isHarmless
      >
        {t('merge.message', { kept: fullName(kept), merged: fullName(other) })}
      </ConfirmDialog>
    </Stack>
  );
}
