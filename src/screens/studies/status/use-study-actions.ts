import { useState } from 'react';
import { useTranslation } from 'react-i18next';
import { useLocation } from 'wouter';
import { MAY_EDIT_STUDIES, MAY_RETIRE_STUDIES } from '#domain/studies/access.ts';
import { factsOf, STUDY_EVENTS, studyRefusalOf, type StudyCommand } from '#domain/studies/status.ts';
import type { StudyRecord } from '#domain/studies/study.ts';
import { describeFailure } from '#i18n/describe-failure.ts';
import { nextState } from '#machines/lifecycles/next-state.ts';
import { studyLifecycle } from '#machines/lifecycles/study.ts';
import { changeStudyStatus, deleteStudy } from '#services/study-admin.ts';
import { toastSuccess } from '#ui/toasts.ts';
import { useAccount } from '../../session/use-account.ts';
import { useConfirmAction, type ConfirmAction } from '../../shared/use-confirm-action.ts';

interface StudyActions {
  /** The events of this state that the person may send, each with the reason why its guard refuses, if it does. */
  steps: { event: StudyCommand; obstacle: string | undefined }[];
  step: ConfirmAction;
  reason: string;
  setReason: (reason: string) => void;
  deletion: ConfirmAction | undefined;
}

export function useStudyActions(study: StudyRecord): StudyActions {
  const { t } = useTranslation('studies');
  const { may } = useAccount();
  const [, navigate] = useLocation();
  // A reason belongs to the step that it was typed for, and must not reach the audit trail under another.
  const [reasons, setReasons] = useState<Record<string, string>>({});
  const step = useConfirmAction(async ([event]) => {
    await changeStudyStatus(study, event as StudyCommand, reasons[event ?? ''] ?? '');
    setReasons({});
    toastSuccess(t(event === 'reset' ? 'toasts.statusReset' : 'toasts.stateUpdated'));
  });
  const deletion = useConfirmAction(async () => {
    await deleteStudy(study.studyId);
    toastSuccess(t('toasts.deleted'));
    navigate('/admin/studies', { replace: true });
  });
  const facts = factsOf(study);
  const obstacleTo = (event: StudyCommand): string | undefined => {
    if (nextState(studyLifecycle, study.state, facts, { type: event })) return undefined;
    const names = study.missingFields.map((field) => t(`fields.${field}`));
    return describeFailure(studyRefusalOf(study.state, event, facts, names));
  };
  const mayRetire = may(MAY_RETIRE_STUDIES);
  const steps = STUDY_EVENTS.filter((event) =>
    studyLifecycle.getStateNodeById(`study.${study.state}`).transitions.has(event),
  )
    .filter((event) => (event === 'archive' || event === 'reset' ? mayRetire : may(MAY_EDIT_STUDIES)))
    .map((event) => ({ event, obstacle: obstacleTo(event) }));
  const isDeletable = mayRetire && !study.archived && study.sites.every(({ candidates }) => candidates === 0);
  const [asked = ''] = step.subject;
  return {
    steps,
    step,
    reason: reasons[asked] ?? '',
    setReason: (reason) => setReasons({ ...reasons, [asked]: reason }),
    deletion: isDeletable ? deletion : undefined,
  };
}
