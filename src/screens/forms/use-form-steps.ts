import { useQuery } from '@tanstack/react-query';
import { useState } from 'react';
import { useTranslation } from 'react-i18next';
import { sendFormBack as sendBackEndpoint } from '#contract/forms.ts';
import { listAllStudies } from '#contract/studies.ts';
import type { Rule } from '#domain/access/permissions.ts';
import type { ApprovalKind, FormSummary } from '#domain/forms/form.ts';
import * as rights from '#domain/forms/rights.ts';
import { formLifecycle, type FormEvent } from '#machines/lifecycles/form.ts';
import { nextState } from '#machines/lifecycles/next-state.ts';
import { approveForm, copyForm, sendFormBack, setScreeningForm, stepForm } from '#services/forms.ts';
import { myStudiesQuery, studyListQuery } from '#services/studies.ts';
import { toastSuccess } from '#ui/toasts.ts';
import { useAccount } from '../session/use-account.ts';
import { useConfirmAction, type ConfirmAction } from '../shared/use-confirm-action.ts';
import { useSign, type SignFlow } from '../signatures/use-sign.ts';

type Step = Exclude<FormEvent, 'edit'>;
export type AskedAct = Exclude<Step, 'approve' | 'approveMedically'> | 'copy' | 'makeDefault' | 'stopDefault';

const NEEDS: Record<Step, Rule> = {
  submit: rights.mayEditForms,
  sendBack: sendBackEndpoint.permission,
  approve: rights.mayReviewForms,
  approveMedically: rights.mayReviewFormsMedically,
  deactivate: rights.mayDeactivateForms,
  reactivate: rights.mayDeactivateForms,
};

export interface FormSteps {
  can: (act: Step | AskedAct) => boolean;
  ask: (act: AskedAct) => void;
  asked: AskedAct | undefined;
  dialog: ConfirmAction['dialog'];
  /** The reviewer's note, or the id of the study to copy into. */
  given: string;
  give: (text: string) => void;
}

export function useFormSteps(form: FormSummary): FormSteps {
  const { t } = useTranslation('forms');
  const { may } = useAccount();
  const [given, give] = useState('');
  const { formId, state, isScreening } = form;
  const { subject, ask, dialog } = useConfirmAction(async ([asked]) => {
    const act = asked as AskedAct;
    if (act === 'copy') await copyForm(formId, given || null);
    else if (act === 'sendBack') await sendFormBack(form, given);
    else if (act === 'makeDefault' || act === 'stopDefault') await setScreeningForm(formId, act === 'makeDefault');
    else await stepForm(form, act);
    give('');
    toastSuccess(t(`done.${act}`, { name: form.name }));
  });
  const mayUse = may(rights.mayEditForms) && state !== 'deactivated' && form.approvedVersion !== null;
  function can(act: Step | AskedAct): boolean {
    if (act === 'copy') return mayUse;
    if (act === 'makeDefault') return mayUse && !isScreening && form.studyId !== null && form.formType === 'SCREENING';
    if (act === 'stopDefault') return mayUse && isScreening;
    const facts = { hasQuestions: form.questionCount > 0, versionState: 'draft' } as const;
    return may(NEEDS[act]) && nextState(formLifecycle, state, facts, { type: act }) !== undefined;
  }
  return {
    can,
    ask: (act) => {
      // A note outlives a failed try at the same act.
      if (act !== subject[0]) give('');
      ask([act]);
    },
    asked: subject[0] as AskedAct | undefined,
    dialog,
    given,
    give,
  };
}

export function useCopyTargets(): { value: string; label: string }[] {
  const seesAll = useAccount().may(listAllStudies.permission);
  const all = useQuery({ ...studyListQuery('admin', { size: 1000, archived: false }), enabled: seesAll }).data?.content;
  const mine = useQuery({ ...myStudiesQuery, enabled: !seesAll }).data;
  return ((seesAll ? all : mine) ?? []).map(({ studyUuid, trialName }) => ({ value: studyUuid, label: trialName }));
}

/** It signs the version that was on screen when the dialog opened, whatever has been read since. */
export function useApproval(shown: FormSummary, kind: ApprovalKind, onClose: () => void): [SignFlow, FormSummary] {
  const { t } = useTranslation('forms');
  const [form] = useState(shown);
  const { formVersionId, integrityKey } = form;
  const flow = useSign({
    signable: { meaning: kind === 'qc' ? 'approveFormQc' : 'approveFormMedically', formVersionId, integrityKey },
    act: async (signature) => {
      await approveForm(form, kind, signature);
      toastSuccess(t('done.approve', { name: form.name }));
    },
    onClose,
  });
  return [flow, form];
}
