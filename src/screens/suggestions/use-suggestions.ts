import { useQuery, type UseQueryResult } from '@tanstack/react-query';
import { useTranslation } from 'react-i18next';
import { useSearchParams } from 'wouter';
import type { Participant } from '#domain/participants/participant.ts';
import { FailedCall } from '#domain/platform/failure.ts';
import { assignToStudy } from '#services/boards.ts';
import { participantQuery } from '#services/participants.ts';
import { refresh } from '#services/query-client.ts';
import {
  suggestedPeopleQuery,
  suggestedStudiesQuery,
  type StudySuggestions,
  type SuggestedPeople,
} from '#services/suggestions.ts';
import { toastSuccess } from '#ui/toasts.ts';
import { useConfirmAction, type ConfirmAction } from '../shared/use-confirm-action.ts';
import { useLeaveEmptyPage } from '../shared/use-page-address.ts';

const PAGE_SIZE = 15;

/** Its subject is the person, the study and the site. */
export function useAddToBoard(): ConfirmAction {
  const { t } = useTranslation('suggestions');
  return useConfirmAction(async ([participantId = '', studyId = '', siteId = '']) => {
    const [refusal] = (await assignToStudy([{ participantId, studyId, siteId, referralSource: 'database' }])).errors;
    void refresh('participant');
    if (refusal) throw new FailedCall({ status: 409, code: refusal.code, params: refusal.params });
    toastSuccess(t('add.done'));
  });
}

interface People {
  list: UseQueryResult<SuggestedPeople>;
  withNearMisses: boolean;
  showNearMisses: (areShown: boolean) => void;
}

export function useSuggestedPeople(studyId: string | undefined, page: number): People {
  const [address, setAddress] = useSearchParams();
  const withNearMisses = address.get('nearMisses') === 'true';
  const list = useQuery(
    suggestedPeopleQuery(studyId, { page, size: PAGE_SIZE, nearMisses: withNearMisses ? 'true' : 'false' }),
  );
  useLeaveEmptyPage(list.data?.content.length === 0);
  return {
    list,
    withNearMisses,
    showNearMisses: (areShown) =>
      setAddress({ ...Object.fromEntries(address), nearMisses: String(areShown), page: '0' }, { replace: true }),
  };
}

export function useSuggestedStudies(participantId: string): {
  person: Participant | undefined;
  list: UseQueryResult<StudySuggestions>;
} {
  // Whatever shows this has just read the record, and another read would be audited as another view.
  const { data: person } = useQuery({ ...participantQuery(participantId), refetchOnMount: false });
  const facts = person && !person.redacted && [person.version, person.trials.length, person.signedAgreementToContact];
  return { person, list: useQuery(suggestedStudiesQuery(participantId, facts)) };
}
