import { addApprovedForm, onePage } from './forms.ts';
import { consented, enableDigital } from './digital.ts';
import { succeeded } from './http.ts';
import { control, type Tenant } from './tenant.ts';
import type { ServerAddress } from './test-server.ts';

export const SLEEP = onePage(
  { type: 'text', inputType: 'number', name: 'hours', title: 'Hours slept', min: 0, max: 24, isRequired: true },
  { type: 'comment', name: 'notes', title: 'Anything else' },
);

/** A daily diary that starts at consent. */
export async function addDiary(tenant: Tenant, fields: object = {}, form: object = {}) {
  await enableDigital(tenant);
  const { formId } = await addApprovedForm(tenant, { name: 'Sleep diary', formType: 'EPRO', json: SLEEP, ...form });
  const diary = { formId, frequency: 'DAILY', startsAtStep: 'CONSENT', ...fields };
  return succeeded(tenant.admin.post(`~/study/${tenant.studyId}/diaries`, diary));
}

/** `00:00` has always passed and `24:00` never has, whenever the test runs. */
export const remindFrom = (tenant: Tenant, time: '00:00' | '24:00') =>
  tenant.sql(
    `insert into reminder_settings (study_id, send_at, reminds_of_diaries, reminds_of_forms, reminds_of_visits, days_before_visit)
     values ($1, $2, true, true, true, 1) on conflict (study_id) do update set send_at = $2`,
    tenant.studyId,
    time,
  );

/** What the server does by itself every minute. */
export const remind = (server: ServerAddress, { orgId }: Tenant, nightBegins: '00:00' | '24:00' = '24:00') =>
  control(server, '/reminders', { orgId, nightBegins });

/** Moves the organisation's diaries into the past. */
export const passDays = (tenant: Tenant, days: number) =>
  tenant.sql(
    `update diary_entries set opens_on = opens_on - $1::integer, closes_on = closes_on - $1::integer where org_id = current_org()`,
    days,
  );

/** Someone who has consented, with today's period of a new diary. Reminders are not yet due. */
export async function keepingDiary(tenant: Tenant, diaryFields: object = {}, personFields: object = {}) {
  await remindFrom(tenant, '24:00');
  const diary = await addDiary(tenant, diaryFields);
  const person = await consented(tenant, personFields);
  const [task] = await succeeded(person.portal.get('/p/forms'));
  return {
    ...person,
    diary,
    task,
    send: (answers: object) => person.portal.put(`/p/forms/${task.taskId}`, { answers }),
  };
}
