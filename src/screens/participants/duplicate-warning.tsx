import { Anchor, Button, Group, Paper, ScrollArea, Stack, Text } from '@mantine/core';
import { IconExternalLink } from '@tabler/icons-react';
import type { MouseEvent, ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import type { Match } from '#contract/participants.ts';
import { fullName } from '#domain/participants/participant.ts';
import { SideBySide } from '../duplicates/side-by-side.tsx';
import type { AddParticipant } from './use-add-participant.ts';

function MatchCard({
  match: { participant, siteName, reasons, agreements },
  flow,
}: {
  match: Match;
  flow: AddParticipant;
}): ReactNode {
  const { t } = useTranslation('participants');
  if (!participant)
    return <Text size="sm">{siteName ? t('duplicates.hiddenAt', { siteName }) : t('duplicates.hidden')}</Text>;
  const { participantId, trials } = participant;
  const facts = [siteName, ...trials.map(({ studyName }) => studyName)];
  const choose = { type: 'chooseExisting', participantId } as const;
  return (
    <Stack gap={6}>
      <Group justify="space-between" gap="xs">
        <Stack gap={4} miw={0}>
          <Anchor
            href={`/crm/participants/edit/${participantId}/details`}
            target="_blank"
            rel="opener"
            size="sm"
            fw={600}
          >
            {fullName(participant)} <IconExternalLink size={13} aria-label={t('duplicates.newTab')} />
          </Anchor>
          <Text size="xs" c="dimmed">
            {facts.filter(Boolean).join(' · ')}
          </Text>
        </Stack>
        {flow.state.can(choose) && (
          <Button variant="default" size="xs" onClick={() => flow.send(choose)}>
            {t('duplicates.useExisting')}
          </Button>
        )}
      </Group>
      <SideBySide
        headings={[t('duplicates.typed'), t('duplicates.stored')]}
        people={[flow.editor.typedValues(), participant]}
        reasons={reasons}
        agreements={agreements}
      />
    </Stack>
  );
}

export function DuplicateWarning({ flow }: { flow: AddParticipant }): ReactNode {
  const { t } = useTranslation(['participants', 'common']);
  return (
    <Stack gap="xs" onClickCapture={ignoreRepeatedClick}>
      <Text size="sm">{t('duplicates.message', { count: flow.matches.length })}</Text>
      <ScrollArea.Autosize
        mah="45dvh"
        viewportProps={{ tabIndex: 0, role: 'group', 'aria-label': t('duplicates.stored') }}
      >
        <Stack gap={6}>
          {flow.matches.map((match, index) => (
            <Paper key={match.participant?.participantId ?? index} withBorder p="xs">
              <MatchCard match={match} flow={flow} />
            </Paper>
          ))}
        </Stack>
      </ScrollArea.Autosize>
      <Group justify="flex-end" gap="xs">
        <Button variant="default" onClick={() => flow.send({ type: 'edit' })} ref={focusOnArrival} data-autofocus>
          {t('common:cancel')}
        </Button>
        <Button onClick={() => flow.send({ type: 'addAnyway' })}>{t('add')}</Button>
      </Group>
    </Stack>
  );
}

/** The button that had the focus has just gone, and the safe choice should be the one that Enter makes. */
const focusOnArrival = (button: HTMLButtonElement | null): void => button?.focus();

/** The warning appears where Save was, so the second half of a double click would answer it unread. */
function ignoreRepeatedClick(event: MouseEvent): void {
  if (event.detail > 1) event.stopPropagation();
}
