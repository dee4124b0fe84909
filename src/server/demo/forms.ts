import type { ApprovalKind, Form } from '#domain/forms/form.ts';
import { copyForm, editForm, insertForm, setScreening, type NewForm } from '../features/forms/edit.ts';
import { recordApproval, stepForm } from '../features/forms/review.ts';
import type { ProvisionedOrganisation } from '../features/organisation/provision.ts';
import type { Scope } from '../platform/access/member.ts';
import * as definitions from './form-definitions.ts';
import { insertDemoSignature } from './signatures.ts';

async function sign(scope: Scope, form: Form, kind: ApprovalKind, signerId = scope.member.userId): Promise<Form> {
  const { formVersionId, integrityKey } = form;
  const meaning = kind === 'qc' ? 'approveFormQc' : 'approveFormMedically';
  return recordApproval(
    scope,
    form,
    kind,
    await insertDemoSignature(scope.sql, signerId, { meaning, formVersionId, integrityKey }),
  );
}

const pending = async (scope: Scope, form: NewForm): Promise<Form> =>
  stepForm(scope, await insertForm(scope, form), 'submit');

export const insertApprovedForm = async (scope: Scope, form: NewForm, reviewerId?: string): Promise<Form> =>
  sign(scope, await pending(scope, form), 'qc', reviewerId);

/** A library with a form in every state, and approved copies in each study. */
export async function seedForms(scope: Scope, { users, studyIds }: ProvisionedOrganisation): Promise<void> {
  const reviewerId = users['reviewer@demo.test']?.userId ?? scope.member.userId;
  const approved = (form: NewForm): Promise<Form> => insertApprovedForm(scope, form, reviewerId);

  const screening = await approved({
    name: 'Pre-screening',
    formType: 'SCREENING',
    tags: ['Eligibility'],
    definition: definitions.PRESCREENING,
  });
  const history = await approved({
    name: 'Medical history',
    tags: ['Baseline'],
    definition: definitions.MEDICAL_HISTORY,
  });
  const others = [
    history,
    await approved({ name: 'Vital signs', tags: ['Safety', 'Every visit'], definition: definitions.VITAL_SIGNS }),
    await sign(
      scope,
      await approved({ name: 'Adverse events', tags: ['Safety'], definition: definitions.ADVERSE_EVENTS }),
      'medical',
    ),
  ];
  for (const studyId of Object.values(studyIds)) {
    await setScreening(scope, (await copyForm(scope, screening.formId, { studyId })).formId, true);
    for (const { formId } of others) await copyForm(scope, formId, { studyId });
  }

  const revised = structuredClone(definitions.MEDICAL_HISTORY);
  revised.pages[0]?.elements.push({
    type: 'comment',
    name: 'surgeries',
    title: { default: 'Past surgeries', fr: 'Chirurgies antérieures' },
  });
  await stepForm(scope, await editForm(scope, history.formId, { version: history.version, json: revised }), 'submit');
  await insertForm(scope, { name: 'Timed blood sample', tags: ['Laboratory'], definition: definitions.BLOOD_SAMPLE });
  await pending(scope, {
    name: 'Weekly well-being',
    formType: 'PARTICIPANT_ASSIGNED',
    definition: definitions.WELL_BEING,
  });
  await stepForm(
    scope,
    await approved({ name: 'Vital signs (paper layout)', definition: definitions.VITAL_SIGNS }),
    'deactivate',
  );
}
