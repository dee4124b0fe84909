import { ActionIcon, Group, Skeleton, Stack, Text, Title, type TitleOrder } from '@mantine/core';
import { IconX } from '@tabler/icons-react';
import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { dateTimeIn } from '#domain/platform/calendar-date.ts';
import { ConfirmDialog } from '#ui/confirm-dialog.tsx';
import { LoadFailed } from '#ui/load-failed.tsx';
import { Pager } from '#ui/pager.tsx';
import { contactLabel } from '../boards/labels.ts';
import { useAccount } from '../session/use-account.ts';
import { useContacts } from './use-contacts.ts';

export function ContactHistory({
  participantId,
  titleOrder,
}: {
  participantId: string;
  titleOrder: TitleOrder;
}): ReactNode {
  const { t } = useTranslation('contacts');
  const { t: boards } = useTranslation('boards');
  const { timeZone } = useAccount();
  const { contacts, paging, mayWithdraw, withdrawal } = useContacts(participantId);
  const { data, error } = contacts;
  return (
    <Stack component="section" aria-label={t('history')} gap={6}>
      <Title order={titleOrder} fz="sm" fw={650} mt="xs">
        {t('history')}
      </Title>
      {!data && (error ? <LoadFailed error={error} onRetry={contacts.refetch} /> : <Skeleton h={20} />)}
      {data?.totalElements === 0 && (
        <Text size="sm" c="dimmed">
          {t('none')}
        </Text>
      )}
      {data?.content.map((contact) => {
        const { contactId, studyId, siteId, isWithdrawn, callBackOn } = contact;
        const label = contactLabel(contact, boards);
        return (
          <Group key={contactId} wrap="nowrap" align="flex-start" justify="space-between" gap="xs">
            <div style={{ overflowWrap: 'anywhere' }}>
              <Text size="sm" td={isWithdrawn ? 'line-through' : undefined}>
                <b>{label}</b>
                {[callBackOn && boards('card.callBack', { date: callBackOn }), contact.note].map(
                  (part) => part && ` · ${part}`,
                )}
              </Text>
              <Text size="xs" c="dimmed">
                {[
                  contact.userName,
                  dateTimeIn(timeZone, new Date(contact.time)),
                  contact.studyName ?? t('otherStudy'),
                  isWithdrawn && t('withdrawn'),
                ]
                  .filter(Boolean)
                  .join(' · ')}
              </Text>
            </div>
            {mayWithdraw(contact) && (
              <ActionIcon
                variant="subtle"
                color="gray"
                size={24}
                aria-label={t('withdraw.label', { contact: label })}
                title={t('withdrawn')}
                onClick={() => withdrawal.ask([contactId, studyId ?? '', siteId ?? ''])}
              >
                <IconX size={14} aria-hidden />
              </ActionIcon>
            )}
          </Group>
        );
      })}
      {data && data.totalElements > paging.size && <Pager {...paging} total={data.totalElements} />}
      <ConfirmDialog {...withdrawal.dialog} title={t('withdraw.title')} confirmLabel={t('withdraw.confirm')}>
        {t('withdraw.message')}
      </ConfirmDialog>
    </Stack>
  );
}
