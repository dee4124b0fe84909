import { sql as raw } from 'kysely';
import type { ApprovalKind, Form } from '#domain/forms/form.ts';
import type { FormEvent } from '#machines/lifecycles/form.ts';
import type { Scope } from '#server/platform/access/member.ts';
import type { RequestScope } from '#server/platform/http/route.ts';
import { spendSignature } from '../signatures/signing.ts';
import { advanceForm, lockForm, saveForm } from './locked-form.ts';

/** Takes a locked form one step. Its latest version follows, except into deactivation. */
export async function stepForm(
  scope: Scope,
  form: Form,
  event: Exclude<FormEvent, 'edit'>,
  note?: string,
): Promise<Form> {
  const state = await advanceForm(scope.sql, form, event);
  if (state === 'deactivated') return saveForm(scope, form, { state, isScreening: false });
  const reviewNote = event === 'approve' ? null : note;
  await scope.sql.updateTable('formVersions').set({ state, reviewNote }).where('id', '=', form.formVersionId).execute();
  if (event === 'approve') await moveBlankSubmissions(scope, form);
  return saveForm(scope, form, { state });
}

/** A form that was assigned ahead of time is filled in on the version that is then in force. */
async function moveBlankSubmissions({ sql }: Scope, { formId, formVersionId }: Form): Promise<void> {
  // Version 1 means never written to, and is checked again after waiting for a save in progress.
  await raw`update submissions set form_version_id = ${formVersionId} where form_id = ${formId} and version = 1`.execute(
    sql,
  );
}

const APPROVALS = {
  qc: { event: 'approve', meaning: 'approveFormQc' },
  medical: { event: 'approveMedically', meaning: 'approveFormMedically' },
} as const;

export async function recordApproval(scope: Scope, form: Form, kind: ApprovalKind, signatureId: string): Promise<Form> {
  const { formVersionId, studyId } = form;
  // A second approval of a kind is for the lifecycle to refuse, with its reason.
  await scope.sql
    .insertInto('formApprovals')
    .values({ formVersionId, studyId, kind, signatureId })
    .onConflict((on) => on.doNothing())
    .execute();
  return stepForm(scope, form, APPROVALS[kind].event);
}

export async function approve(
  scope: RequestScope,
  formId: string,
  kind: ApprovalKind,
  { version, signature }: { version: number; signature: string },
): Promise<Form> {
  const form = await lockForm(scope.sql, formId, version);
  const { formVersionId, integrityKey } = form;
  const { signatureId } = await spendSignature(scope, signature, {
    meaning: APPROVALS[kind].meaning,
    formVersionId,
    integrityKey,
  });
  return recordApproval(scope, form, kind, signatureId);
}
