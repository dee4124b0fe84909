import { useQuery, type UseQueryResult } from '@tanstack/react-query';
import { useState } from 'react';
import { useTranslation } from 'react-i18next';
import { useLocation } from 'wouter';
import { fromPromise, type EventFromLogic, type SnapshotFrom } from 'xstate';
import { defaultChoices, MERGE_CHOICE_NAMES, settleCards, type MergeChoice } from '#domain/duplicates/merge.ts';
import type { Participant, Trial } from '#domain/participants/participant.ts';
import { mergeParticipantsMachine } from '#machines/workflows/participants/merge-participants.ts';
import { Attempt } from '#services/attempt.ts';
import { mergeParticipants } from '#services/duplicates.ts';
import { participantQuery } from '#services/participants.ts';
import { toastSuccess } from '#ui/toasts.ts';
import { useWhenDone } from '../shared/use-when-done.ts';
import { useWorkflow } from '../shared/use-workflow.ts';

type Machine = typeof mergeParticipantsMachine;

export interface MergeFlow {
  state: SnapshotFrom<Machine>;
  send: (event: EventFromLogic<Machine>) => void;
  /** What comes from the other record. */
  take: MergeChoice[];
  choose: (choice: MergeChoice, isTaken: boolean) => void;
  /** For each study that both are in. Without an outcome, both are enrolled. */
  sharedStudies: { studyName: string; outcome: { winner: Trial; loser: Trial } | undefined }[];
}

export const useRecord = (participantId: string): UseQueryResult<Participant> =>
  useQuery(participantQuery(participantId));

export function useMerge(kept: Participant, other: Participant): MergeFlow {
  const { t } = useTranslation('duplicates');
  const [, navigate] = useLocation();
  const [chosen, setChosen] = useState<Partial<Record<MergeChoice, boolean>>>({});
  const [attempt] = useState(() => new Attempt());
  const defaults = defaultChoices(kept, other);
  const take = MERGE_CHOICE_NAMES.filter((choice) => chosen[choice] ?? defaults.includes(choice));
  const { participantId, version } = kept;
  const merge = fromPromise(() => {
    const body = { version, otherId: other.participantId, otherVersion: other.version, take };
    return mergeParticipants({ params: { participantId }, body, idempotencyKey: attempt.keyFor(body) });
  });
  const [state, send, actor] = useWorkflow(mergeParticipantsMachine.provide({ actors: { merge } }));
  useWhenDone(actor, () => {
    toastSuccess(t('merge.done'));
    navigate(`/participants/${participantId}`, { replace: true });
  });
  const sharedStudies = kept.trials.flatMap((card) => {
    const twin = other.trials.find(({ studyId }) => studyId === card.studyId);
    return twin ? [{ studyName: card.studyName, outcome: settleCards(card, twin) }] : [];
  });
  return { state, send, take, choose: (choice, isTaken) => setChosen({ ...chosen, [choice]: isTaken }), sharedStudies };
}
