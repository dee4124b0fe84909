import { useDebouncedValue } from '@mantine/hooks';
import { keepPreviousData, useQuery, type UseQueryResult } from '@tanstack/react-query';
import { useSearchParams } from 'wouter';
import type { OutputOf } from '#contract/endpoint.ts';
import { listOutbox, resendMail } from '#contract/mail.ts';
import { MAIL_STATUSES, type MailStatus } from '#domain/mail/message.ts';
import { call } from '#services/api-client.ts';
import { refresh } from '#services/query-client.ts';
import { useAccount } from '../session/use-account.ts';
import { useConfirmAction, type ConfirmAction } from '../shared/use-confirm-action.ts';

const PAGE_SIZE = 15;
const TYPING_MS = 250;
const WHILE_SENDING_MS = 3000;

export interface Outbox {
  messages: UseQueryResult<OutputOf<typeof listOutbox>>;
  view: { page: number; size: number; search: string; status: MailStatus | undefined };
  show: (changes: { page?: number; search?: string; status?: string }) => void;
  mayResend: boolean;
  resend: ConfirmAction;
}

export function useOutbox(): Outbox {
  const [address, setAddress] = useSearchParams();
  const view = {
    page: Math.max(0, Math.trunc(Number(address.get('page'))) || 0),
    size: PAGE_SIZE,
    search: address.get('search') ?? '',
    status: MAIL_STATUSES.find((status) => status === address.get('status')),
  };
  const [search] = useDebouncedValue(view.search, TYPING_MS);
  const query = { ...view, search };
  const messages = useQuery({
    queryKey: ['mail', query],
    queryFn: () => call(listOutbox, { query }),
    placeholderData: keepPreviousData,
    staleTime: 0,
    refetchInterval: ({ state }) =>
      state.data?.content.some(({ status }) => status === 'queued') === true && WHILE_SENDING_MS,
  });
  const resend = useConfirmAction(async ([messageId = '']) => {
    await call(resendMail, { params: { messageId } }).finally(() => refresh('mail'));
  });
  return {
    messages,
    view,
    show: (changes) => {
      const kept = Object.entries({ search: view.search, status: view.status, ...changes }).filter(
        ([, value]) => value,
      );
      setAddress(new URLSearchParams(kept.map(([name, value]) => [name, String(value)])), { replace: true });
    },
    mayResend: useAccount().may(resendMail.permission) && messages.data?.canSend === true,
    resend,
  };
}
