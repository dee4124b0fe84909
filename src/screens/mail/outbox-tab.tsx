import { Accordion, Alert, Group, NativeSelect, Skeleton, Stack } from '@mantine/core';
import { IconMail, IconMailOff } from '@tabler/icons-react';
import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { MAIL_STATUSES } from '#domain/mail/message.ts';
import { ConfirmDialog } from '#ui/confirm-dialog.tsx';
import { EmptyState } from '#ui/empty-state.tsx';
import { LoadFailed } from '#ui/load-failed.tsx';
import { Pager } from '#ui/pager.tsx';
import { SearchBox } from '#ui/search-box.tsx';
import { MessageItem } from './message-item.tsx';
import { useOutbox, type Outbox } from './use-outbox.ts';

function Messages({ outbox: { messages, view, show, mayResend, resend } }: { outbox: Outbox }): ReactNode {
  const { t } = useTranslation('mail');
  if (messages.error) return <LoadFailed error={messages.error} onRetry={messages.refetch} />;
  if (!messages.data) return <Skeleton h={240} />;
  const { content, totalElements } = messages.data;
  if (totalElements === 0) {
    const isFiltered = view.search !== '' || view.status !== undefined;
    return <EmptyState icon={IconMail} title={t(isFiltered ? 'noMatch' : 'empty')} description={t('emptyHelp')} />;
  }
  return (
    <>
      <Accordion variant="contained" order={2}>
        {content.map((message) => (
          <MessageItem
            key={message.messageId}
            message={message}
            onSend={mayResend ? () => resend.ask([message.messageId]) : undefined}
          />
        ))}
      </Accordion>
      <Pager page={view.page} size={view.size} total={totalElements} onPage={(page) => show({ page })} />
    </>
  );
}

export default function OutboxTab(): ReactNode {
  const { t } = useTranslation('mail');
  const outbox = useOutbox();
  const { view, show } = outbox;
  return (
    <Stack maw={900} gap="sm">
      {outbox.messages.data?.canSend === false && (
        <Alert color="yellow" icon={<IconMailOff size={18} />} title={t('notConfigured')} py="xs">
          {t('notConfiguredHelp')}
        </Alert>
      )}
      <Group gap="xs">
        <SearchBox
          aria-label={t('search')}
          maxLength={200}
          flex="0 1 320px"
          value={view.search}
          onChange={(text) => show({ search: text })}
        />
        <NativeSelect
          aria-label={t('statusLabel')}
          value={view.status ?? ''}
          data={[
            { value: '', label: t('anyStatus') },
            ...MAIL_STATUSES.map((value) => ({ value, label: t(`status.${value}`) })),
          ]}
          onChange={({ currentTarget }) => show({ status: currentTarget.value })}
        />
      </Group>
      <Messages outbox={outbox} />
      <ConfirmDialog {...outbox.resend.dialog} title={t('sendTitle')} confirmLabel={t('send')}>
        {t('sendMessage')}
      </ConfirmDialog>
    </Stack>
  );
}
