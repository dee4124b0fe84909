import { useQuery, type UseQueryResult } from '@tanstack/react-query';
import { useState } from 'react';
import { useTranslation } from 'react-i18next';
import type { LoggedContact } from '#contract/contacts.ts';
import { atStudySite, type StudySite } from '#domain/access/permissions.ts';
import { MAY_CHANGE_CARDS } from '#domain/boards/enrolment.ts';
import type { Page } from '#domain/platform/paging.ts';
import { contactsQuery, ownersQuery, setDoNotContact, withdrawContact } from '#services/contacts.ts';
import { toastSuccess } from '#ui/toasts.ts';
import { useAccount } from '../session/use-account.ts';
import { useConfirmAction, type ConfirmAction } from '../shared/use-confirm-action.ts';

const PAGE_SIZE = 5;

interface Contacts {
  contacts: UseQueryResult<Page<LoggedContact>>;
  paging: { page: number; size: number; onPage: (page: number) => void };
  mayWithdraw: (contact: LoggedContact) => boolean;
  withdrawal: ConfirmAction;
}

export function useContacts(participantId: string): Contacts {
  const { may, userId } = useAccount();
  const [page, onPage] = useState(0);
  return {
    contacts: useQuery(contactsQuery(participantId, { page, size: PAGE_SIZE })),
    paging: { page, size: PAGE_SIZE, onPage },
    mayWithdraw: ({ studyId, siteId, isWithdrawn, userId: author }) =>
      !isWithdrawn &&
      studyId !== null &&
      siteId !== null &&
      may(author === userId ? MAY_CHANGE_CARDS : atStudySite('SCREENING:OWN'), { studyId, siteId }),
    withdrawal: useConfirmAction(([contactId = '', studyId = '', siteId = '']) =>
      withdrawContact({ contactId, studyId, siteId }),
    ),
  };
}

export const useOwners = (place: StudySite): { userId: string; name: string }[] =>
  useQuery(ownersQuery(place)).data ?? [];

/** The reason outlives a failure, so that it need not be typed again. */
export function useDoNotContact(
  participantId: string,
  isOn: boolean,
): ConfirmAction & { reason: string; setReason: (reason: string) => void } {
  const { t } = useTranslation('contacts');
  const [reason, setReason] = useState('');
  const action = useConfirmAction(async () => {
    await setDoNotContact(participantId, !isOn, reason);
    setReason('');
    toastSuccess(t(isOn ? 'resume.done' : 'stop.done'));
  });
  return { ...action, reason, setReason };
}
