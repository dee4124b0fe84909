import { boardOf } from './board.ts';
import { addApprovedForm } from './forms.ts';
import { succeeded } from './http.ts';
import { inBrowser } from './signing.ts';
import type { Staff, Tenant } from './tenant.ts';

export const TO_ENROLLED = ['contact', 'prescreen', 'screen', 'enrol'];

export const assignTo = (tenant: Tenant, { participantId }: any, { formId }: any, fields: object = {}) =>
  succeeded(
    tenant.admin.post(`~/study/${tenant.studyId}/participant/${participantId}/form-assignments`, { formId, ...fields }),
  );

/** A new Halifax lead, or with `events` someone further on, and a blank copy of a newly approved form. */
export async function addSubmission(tenant: Tenant, form: object = {}, ...events: string[]) {
  const card = await boardOf(tenant).addCard({}, ...events);
  return assignTo(tenant, card, await addApprovedForm(tenant, form));
}

/** Each call sends the version of the submission that it is given, and answers with the whole reply. */
export function formsAs(staff: Pick<Staff, 'get' | 'post' | 'patch'>) {
  const at = ({ submissionId }: any) => `~/submission/${submissionId}`;
  return {
    read: (submission: any) => staff.get(at(submission)),
    save: (submission: any, answers: object, reason?: string) =>
      staff.patch(at(submission), { version: submission.version, answers, reason }),
    step: (submission: any, step: string, reason?: string) =>
      staff.post(`${at(submission)}/${step}`, { version: submission.version, reason }),
    query: (submission: any, name: string | null, message = 'Please check the source.') =>
      staff.post(`${at(submission)}/query`, { name, message }),
    /** On the latest query, unless told which. */
    reply: (submission: any, step: string, message = 'Checked.', { queryId, version } = submission.queries.at(-1)) =>
      staff.post(`${at(submission)}/query/${queryId}/${step}`, { version, message }),
    history: async (submission: any, name: string) =>
      (await succeeded(staff.get(`${at(submission)}/history?name=${name}`))).content,
  };
}

export async function submitted(tenant: Tenant, submission: any, answers: object) {
  const forms = formsAs(tenant.admin);
  return succeeded(forms.step(await succeeded(forms.save(submission, answers)), 'submit'));
}

/** With a real signature. Answers with the whole reply. */
export async function signAs(tenant: Tenant, staff: Staff, { submissionId, contentHash }: any) {
  const signer = await inBrowser(tenant, staff);
  const signature = await signer.signFor({ meaning: 'signSubmission', submissionId, contentHash });
  return signer.post(`~/submission/${submissionId}/sign`, { signature });
}
