import { Accordion, Badge, Button, Code, Group, Stack, Text } from '@mantine/core';
import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import type { Message } from '#domain/mail/message.ts';
import { dateTimeIn } from '#domain/platform/calendar-date.ts';
import { useAccount } from '../session/use-account.ts';

const COLOURS = { outbox: 'yellow', queued: 'blue', sent: 'green', failed: 'red' };

export function MessageItem({ message, onSend }: { message: Message; onSend?: () => void }): ReactNode {
  const { t } = useTranslation('mail');
  const { timeZone } = useAccount();
  const { messageId, status, lastError, attempts } = message;
  const isStuck = status === 'outbox' || status === 'failed';
  return (
    <Accordion.Item value={messageId}>
      <Accordion.Control>
        <Group justify="space-between" gap="xs" pr="xs" component="span">
          <Stack gap={0} miw={0} flex="1 1 220px" component="span">
            <Text size="sm" fw={600} truncate span>
              {message.subject}
            </Text>
            <Text size="xs" c="dimmed" truncate span>
              {message.to} · {dateTimeIn(timeZone, new Date(message.createdAt))}
            </Text>
          </Stack>
          <Badge variant="light" color={COLOURS[status]} component="span">
            {t(`status.${status}`)}
          </Badge>
        </Group>
      </Accordion.Control>
      <Accordion.Panel>
        <Stack gap="xs" align="flex-start">
          <Text size="sm" style={{ whiteSpace: 'pre-wrap', overflowWrap: 'anywhere' }}>
            {message.text}
          </Text>
          {lastError && (
            <Text size="sm" fw={600}>
              {t('lastError', { count: attempts, cause: lastError })}
            </Text>
          )}
          {isStuck && message.hasHiddenLink && (
            <Text size="xs" c="dimmed">
              {t('hiddenLink')} <Code>{`trialhead outbox reveal ${messageId}`}</Code>
            </Text>
          )}
          {message.isForParticipant && (
            <Text size="xs" c="dimmed">
              {t('forParticipant')}
            </Text>
          )}
          {isStuck && onSend && !message.isForParticipant && (
            <Button variant="default" onClick={onSend}>
              {t('send')}
            </Button>
          )}
        </Stack>
      </Accordion.Panel>
    </Accordion.Item>
  );
}
