import { useQuery, type UseQueryResult } from '@tanstack/react-query';
import { useEffect } from 'react';
import type { Schedule } from '#contract/encounters.ts';
import type { StudySite } from '#domain/access/permissions.ts';
import { failureOf } from '#domain/platform/failure.ts';
import type { Assignment } from '#domain/submissions/submission.ts';
import { MAY_SEE_CONDUCT } from '#domain/visits/rights.ts';
import { describeFailure } from '#i18n/describe-failure.ts';
import { followVisits, scheduleQuery, startVisitForms } from '#services/encounters.ts';
import { assignmentsQuery, type Subject } from '#services/submissions.ts';
import { toastError } from '#ui/toasts.ts';
import { useAccount } from '../session/use-account.ts';

export type { Schedule };

export const useSchedule = (subject: Subject): UseQueryResult<Schedule> => useQuery(scheduleQuery(subject));

/** Reads every query under `encounters` again when a colleague changes something at the study site. */
export function useLiveVisits({ studyId, siteId }: StudySite): void {
  useEffect(() => {
    const following = followVisits({ studyId, siteId }).catch(() => undefined);
    return () => void following.then((stop) => stop?.());
  }, [studyId, siteId]);
}

export function useVisitForms(card: Subject & StudySite): {
  forms: Assignment[] | undefined;
  start: (encounterId: string) => void;
} {
  const enabled = useAccount().may(MAY_SEE_CONDUCT, card);
  return {
    forms: useQuery({ ...assignmentsQuery(card), enabled }).data,
    start: (encounterId) =>
      void startVisitForms(encounterId).catch((error: unknown) => toastError(describeFailure(failureOf(error)))),
  };
}
