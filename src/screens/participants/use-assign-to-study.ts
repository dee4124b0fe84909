import { useState } from 'react';
import { useTranslation } from 'react-i18next';
import { fromPromise, type EventFromLogic, type SnapshotFrom } from 'xstate';
import type { Study } from '#contract/studies.ts';
import { MAY_CHANGE_CARDS } from '#domain/boards/enrolment.ts';
import { obstacleToRecruiting } from '#domain/studies/status.ts';
import {
  assignToStudyMachine,
  type Assignment,
  type Refusal,
} from '#machines/workflows/participants/assign-to-study.ts';
import { assignToStudy } from '#services/boards.ts';
import { refresh } from '#services/query-client.ts';
import { toastSuccess } from '#ui/toasts.ts';
import { useWhenDone } from '../shared/use-when-done.ts';
import { useAccount } from '../session/use-account.ts';
import { useMyStudies } from '../shared/use-my-studies.ts';
import { useWorkflow } from '../shared/use-workflow.ts';

type Machine = typeof assignToStudyMachine;

export interface AssignToStudy {
  state: SnapshotFrom<Machine>;
  send: (event: EventFromLogic<Machine>) => void;
  /** Only the study sites where the person may add candidates. */
  studies: Study[];
}

export function useAssignToStudy(
  participantIds: readonly string[],
  onClose: (refusedIds: string[] | undefined) => void,
): AssignToStudy {
  const { t } = useTranslation('participants');
  const { may } = useAccount();
  // With the choice, it makes the key under which a retry assigns once.
  const [dialogId] = useState(() => crypto.randomUUID());
  const assign = async (assignment: Assignment | null): Promise<Refusal[]> => {
    if (!assignment) return [];
    const items = participantIds.map((participantId) => ({ ...assignment, participantId }));
    const { errors } = await assignToStudy(
      items,
      [dialogId, assignment.studyId, assignment.siteId, assignment.referralSource].join(':'),
    );
    void refresh('participant');
    if (errors.length < items.length)
      toastSuccess(t('toasts.assignedSuccess', { count: items.length - errors.length }));
    return errors.map(({ code, params, refData }) => ({
      code,
      params,
      participantId: refData.participant.participantId,
    }));
  };
  const [state, send, actor] = useWorkflow(
    assignToStudyMachine.provide({ actors: { assign: fromPromise(({ input }) => assign(input)) } }),
  );
  useWhenDone(actor, () => {
    const { assignment, failure, refusals } = actor.getSnapshot().context;
    onClose(assignment && !failure ? refusals.map(({ participantId }) => participantId) : undefined);
  });
  const studies = useMyStudies()
    .map((study) => ({
      ...study,
      siteDetailsList: study.siteDetailsList.filter(
        ({ siteUuid, state: siteState }) =>
          !obstacleToRecruiting(study, siteState) &&
          may(MAY_CHANGE_CARDS, { studyId: study.studyId, siteId: siteUuid }),
      ),
    }))
    .filter(({ siteDetailsList }) => siteDetailsList.length > 0);
  return { state, send, studies };
}
