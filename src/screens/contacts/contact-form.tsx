import { Alert, Button, Fieldset, Group, Stack, Text, TextInput } from '@mantine/core';
import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import type { Card } from '#domain/boards/card.ts';
import { MAX_NOTE_LENGTH } from '#domain/boards/enrolment.ts';
import { CONTACT_METHODS, obstacleToContact, OUTCOMES_OF } from '#domain/contacts/contact.ts';
import { describeFailure } from '#i18n/describe-failure.ts';
import { DateField } from '#ui/date-field.tsx';
import { contactLabel } from '../boards/labels.ts';
import { useToday } from '../shared/use-today.ts';
import type { LogContact } from './use-log-contact.ts';

const SHORTCUTS = [
  ['tomorrow', 1],
  ['nextWeek', 7],
] as const;
const DAY_MS = 86_400_000;

/** Choosing an outcome saves, so the note and the date come first. */
export function ContactForm({ card, state, typed, type, log }: { card: Card } & LogContact): ReactNode {
  const { t } = useTranslation('contacts');
  const { t: boards } = useTranslation('boards');
  const today = useToday();
  const { failure } = state.context;
  const dateFault = failure?.errors?.find(({ field }) => field === 'callBackOn');
  const obstacle = obstacleToContact(card);
  return (
    <Fieldset variant="unstyled" aria-label={t('log')} disabled={state.matches('saving')}>
      <Stack gap={6}>
        <TextInput
          size="xs"
          label={t('note')}
          autoComplete="off"
          maxLength={MAX_NOTE_LENGTH}
          value={typed.note}
          onChange={({ target }) => type({ note: target.value })}
        />
        {!obstacle && (
          <Group gap={6} align="flex-end">
            <DateField
              size="xs"
              w={130}
              label={t('callBackOn')}
              value={typed.callBackOn}
              error={dateFault !== undefined}
              onChange={(callBackOn) => type({ callBackOn })}
            />
            {SHORTCUTS.map(([name, days]) => (
              <Button
                key={name}
                size="xs"
                variant="subtle"
                color="gray"
                px={6}
                onClick={() =>
                  type({ callBackOn: new Date(Date.parse(today) + days * DAY_MS).toISOString().slice(0, 10) })
                }
              >
                {t(name)}
              </Button>
            ))}
          </Group>
        )}
        {CONTACT_METHODS.map((method) => (
          <Group key={method} gap={4} wrap="nowrap" align="baseline">
            <Text size="xs" c="dimmed" w={72} flex="none">
              {boards(`methods.${method}`)}
            </Text>
            <Group gap={4}>
              {OUTCOMES_OF[method]
                .filter((outcome) => !obstacle || outcome === 'RECEIVED')
                .map((outcome) => (
                  <Button
                    key={outcome}
                    size="xs"
                    px={8}
                    variant="default"
                    aria-label={contactLabel({ method, outcome }, boards)}
                    onClick={() => log({ method, outcome })}
                  >
                    {boards(`outcomes.${outcome}`)}
                  </Button>
                ))}
            </Group>
          </Group>
        ))}
        {failure && (
          <Alert color="red" py="xs">
            {describeFailure(dateFault ?? failure)}
          </Alert>
        )}
      </Stack>
    </Fieldset>
  );
}
