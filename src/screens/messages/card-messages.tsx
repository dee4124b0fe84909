import { Badge, Box, Button, Code, Group, Skeleton, Stack, Text, Title } from '@mantine/core';
import { useState, type ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { MAY_INVITE } from '#domain/consent/rights.ts';
import { mayRetry, type ParticipantMessage } from '#domain/messages/message.ts';
import { dateTimeIn } from '#domain/platform/calendar-date.ts';
import { ConfirmDialog } from '#ui/confirm-dialog.tsx';
import { LoadFailed } from '#ui/load-failed.tsx';
import { Pager } from '#ui/pager.tsx';
import { useAccount } from '../session/use-account.ts';
import { useMessages, type MessagedCard } from './use-messages.ts';

const PAGE_SIZE = 5;
const COLOURS = {
  queued: 'blue',
  sent: 'green',
  outbox: 'yellow',
  failed: 'red',
  unconfirmed: 'yellow',
  withheld: 'gray',
};

function MessageLine({ message, onRetry }: { message: ParticipantMessage; onRetry?: () => void }): ReactNode {
  const { t } = useTranslation('messages');
  const { timeZone } = useAccount();
  const { kind, channel, status, withheldBecause, lastError, attempts, outboxId } = message;
  return (
    <Group component="li" gap="xs" wrap="nowrap" align="flex-start">
      <Box flex={1} miw={0} style={{ overflowWrap: 'anywhere' }}>
        <Text size="sm" fw={500}>
          {t(`kinds.${kind}`)}
        </Text>
        <Text size="xs" c="dimmed">
          {t(`channels.${channel}`)} · {dateTimeIn(timeZone, new Date(message.sentAt ?? message.createdAt))}
        </Text>
        {withheldBecause && <Text size="xs">{t(`withheld.${withheldBecause}`)}</Text>}
        {lastError && (
          <Text size="xs">
            {t(status === 'queued' ? 'retrying' : 'lastError', { count: attempts, cause: lastError })}
          </Text>
        )}
        {status === 'outbox' && (
          <Text size="xs">
            {t('inOutbox')} <Code>{`trialhead outbox reveal ${outboxId}`}</Code>
          </Text>
        )}
      </Box>
      {onRetry && message.canSend && mayRetry(status) && (
        <Button size="compact-xs" variant="default" flex="none" onClick={onRetry}>
          {t('retry.action')}
        </Button>
      )}
      <Badge variant="light" color={COLOURS[status]} flex="none">
        {t(`status.${status}`)}
      </Badge>
    </Group>
  );
}

/** Draws nothing for someone who was never written to. */
export function CardMessages({ card }: { card: MessagedCard }): ReactNode {
  const { t } = useTranslation('messages');
  const [page, setPage] = useState(0);
  const { messages, retry } = useMessages(card, { page, size: PAGE_SIZE });
  const maySend = useAccount().may(MAY_INVITE, card);
  if (!messages.data)
    return messages.error ? <LoadFailed error={messages.error} onRetry={messages.refetch} /> : <Skeleton h={60} />;
  const { content, totalElements } = messages.data;
  if (totalElements === 0) return null;
  return (
    <Stack gap="xs">
      <Title order={3} size="h5">
        {t('title')}
      </Title>
      <Stack component="ul" gap="xs" m={0} p={0} aria-label={t('title')}>
        {content.map((message) => (
          <MessageLine
            key={message.deliveryId}
            message={message}
            onRetry={maySend ? () => retry.ask([message.deliveryId, message.status]) : undefined}
          />
        ))}
      </Stack>
      {totalElements > PAGE_SIZE && <Pager page={page} size={PAGE_SIZE} total={totalElements} onPage={setPage} />}
      <ConfirmDialog {...retry.dialog} isHarmless title={t('retry.title')} confirmLabel={t('retry.action')}>
        {t(retry.subject[1] === 'unconfirmed' ? 'retry.mayRepeat' : 'retry.message')}
      </ConfirmDialog>
    </Stack>
  );
}
