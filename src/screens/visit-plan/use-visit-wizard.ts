import { useLocalStorage } from '@mantine/hooks';
import { useQuery } from '@tanstack/react-query';
import { useState } from 'react';
import { useTranslation } from 'react-i18next';
import { fromPromise, type EventFromLogic, type SnapshotFrom } from 'xstate';
import { isSameValue } from '#domain/platform/changes.ts';
import { FailedCall } from '#domain/platform/failure.ts';
import { MAX_VISITS_PER_STUDY } from '#domain/visits/limits.ts';
import { blankDraft, copiedDrafts, draftFaults, plannedOf, type VisitDraft } from '#domain/visits/visit-draft.ts';
import type { Visit } from '#domain/visits/visit.ts';
import { visitWizardMachine } from '#machines/workflows/visits/visit-wizard.ts';
import { Attempt } from '#services/attempt.ts';
import { studyListQuery } from '#services/studies.ts';
import { addVisits, readPlan } from '#services/visit-plan.ts';
import { toastSuccess } from '#ui/toasts.ts';
import { useAccount } from '../session/use-account.ts';
import { useDraftForm, type DraftForm } from '../shared/use-draft-form.ts';
import { useWhenDone } from '../shared/use-when-done.ts';
import { useWorkflow } from '../shared/use-workflow.ts';

type Machine = typeof visitWizardMachine;
const NAMING_FIELDS = /^(name|visitType|tags|info)\b/;

export interface VisitWizard {
  state: SnapshotFrom<Machine>;
  send: (event: EventFromLogic<Machine>) => void;
  editor: DraftForm<{ visits: VisitDraft[] }>;
  drafts: VisitDraft[];
  sources: { value: string; label: string }[];
  sourceId: string;
  setSourceId: (studyId: string) => void;
  showsTour: boolean;
  setShowsTour: (isShown: boolean) => void;
  /** Undefined when the study has no room for another. */
  add: (() => void) | undefined;
  change: (index: number, changes: Partial<VisitDraft>) => void;
  remove: (visitId: string) => void;
  submit: () => void;
  cancel: () => void;
  startAfresh: () => void;
}

const isBlank = (draft: VisitDraft): boolean => isSameValue(draft, blankDraft(draft.visitId, draft.isBaseline));

export function useVisitWizard(studyId: string, plan: readonly Visit[], onClose: () => void): VisitWizard {
  const { t } = useTranslation('visit-plan');
  const [opened] = useState(() => ({
    version: 0,
    values: { visits: [blankDraft(crypto.randomUUID(), plan.length === 0)] },
  }));
  const [attempt] = useState(() => new Attempt());
  const [sourceId, setSourceId] = useState('');
  const [showsTour, setShowsTour] = useLocalStorage({
    key: `trialhead.visitTour.${useAccount().userId}`,
    defaultValue: true,
    getInitialValueInEffect: false,
  });
  const studies = useQuery(studyListQuery('admin', { size: 1000 })).data?.content ?? [];
  const editor = useDraftForm(`visits-${studyId}`, opened, (_, { visits }) =>
    visits.every(isBlank) ? [] : ['visits'],
  );
  const { form } = editor;
  const drafts = form.values.visits;

  async function copy(): Promise<void> {
    const source = await readPlan(sourceId);
    const typed = form.getValues().visits.filter((draft) => !isBlank(draft));
    const copies = copiedDrafts(source, [...plan, ...typed], () => crypto.randomUUID());
    if (copies.length === 0) throw new FailedCall({ status: 422, code: 'NoVisitsToCopy' });
    if (plan.length + typed.length + copies.length > MAX_VISITS_PER_STUDY)
      throw new FailedCall({ status: 422, code: 'TooManyVisits', params: { max: MAX_VISITS_PER_STUDY } });
    form.setValues({ visits: [...typed, ...copies] });
    form.clearErrors();
  }
  async function save(): Promise<void> {
    const visits = form.getValues().visits.map(plannedOf);
    await addVisits(studyId, visits, attempt.keyFor(visits));
    toastSuccess(t('wizard.done', { count: visits.length }));
  }
  const [state, send, actor] = useWorkflow(
    visitWizardMachine.provide({ actors: { copy: fromPromise(copy), save: fromPromise(save) } }),
  );
  const startAfresh = (): void => editor.rebase(opened);
  useWhenDone(actor, () => {
    startAfresh();
    onClose();
  });

  return {
    state,
    send,
    editor,
    drafts,
    sourceId,
    setSourceId,
    showsTour,
    setShowsTour,
    startAfresh,
    sources: studies
      .filter((study) => study.studyId !== studyId)
      .map((study) => ({ value: study.studyId, label: study.trialName })),
    add:
      plan.length + drafts.length < MAX_VISITS_PER_STUDY
        ? () => form.insertListItem('visits', blankDraft(crypto.randomUUID(), false))
        : undefined,
    change: (index, changes) => {
      for (const [field, value] of Object.entries(changes)) form.setFieldValue(`visits.${index}.${field}`, value);
    },
    remove: (visitId) => {
      const kept = drafts.filter((draft) => draft.visitId !== visitId);
      // Their days meant something else, so they are asked for again.
      form.setValues({
        visits: kept.map((draft) =>
          draft.dependsOnId === visitId ? { ...draft, dependsOnId: null, dayFrom: '', dayTo: '' } : draft,
        ),
      });
      form.clearErrors();
    },
    submit: () => {
      if (state.matches('reviewing')) return send({ type: 'save' });
      const faults = draftFaults(plan, drafts).flatMap((own, index) => own.map((fault) => ({ ...fault, index })));
      const shown = faults.filter(({ field }) => NAMING_FIELDS.test(field) === state.matches('naming'));
      editor.showFaults(shown.map((fault) => ({ ...fault, field: `visits.${fault.index}.${fault.field}` })));
      return send({ type: 'next', isSound: shown.length === 0 });
    },
    cancel: () => send({ type: 'cancel', hasEntries: editor.isEdited }),
  };
}
