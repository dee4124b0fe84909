import { useState } from 'react';
import { fromPromise } from 'xstate';
import type { NewRequest } from '#contract/visit-requests.ts';
import type { Failure } from '#domain/platform/failure.ts';
import { changeVisitMachine } from '#machines/workflows/visits/change-visit.ts';
import { portalSession } from '#services/portal-session.ts';
import { requestVisit, withdrawVisitRequest } from '#services/portal-visits.ts';
import { useWhenDone } from '../../shared/use-when-done.ts';
import { useWorkflow } from '../../shared/use-workflow.ts';

interface Sending {
  send: () => void;
  isBusy: boolean;
  failure: Failure | undefined;
}

function useSending(save: () => Promise<void>, onSent: () => void): Sending {
  const [state, send, actor] = useWorkflow(changeVisitMachine.provide({ actors: { save: fromPromise(save) } }));
  useWhenDone(actor, onSent);
  return { send: () => send({ type: 'confirm' }), isBusy: state.matches('saving'), failure: state.context.failure };
}

/** The draft holds the request's id, so a second try after a lost answer or a reload asks only once. */
export function useRequest(
  initial: Omit<NewRequest, 'requestId'>,
  onSent: () => void,
): Sending & { wish: NewRequest; change: (changes: Partial<NewRequest>) => void } {
  const draftName = `visitRequest.${initial.encounterId ?? 'new'}`;
  const [wish, setWish] = useState(
    () => (portalSession.draft(draftName) as NewRequest | null) ?? { ...initial, requestId: crypto.randomUUID() },
  );
  const sending = useSending(async () => {
    await requestVisit(wish);
    portalSession.keepDraft(draftName, null);
  }, onSent);
  return {
    ...sending,
    wish,
    change: (changes) => {
      // An earlier try may have arrived, and under its id these changes would be dropped unread.
      const changed = { ...wish, ...changes, requestId: crypto.randomUUID() };
      portalSession.keepDraft(draftName, changed);
      setWish(changed);
    },
  };
}

export const useWithdrawal = (requestId: string): Sending =>
  useSending(
    () => withdrawVisitRequest(requestId),
    () => {},
  );
