import { createHash, randomUUID } from 'node:crypto';
import { boardOf } from './board.ts';
import { addApprovedForm, onePage } from './forms.ts';
import { apiClient, send, succeeded } from './http.ts';
import { inBrowser } from './signing.ts';
import type { Tenant } from './tenant.ts';
import { day } from './visits.ts';

export const BIRTH_DATE = '1971-03-09';

export const CONSENT_FORM = onePage(
  {
    type: 'html',
    name: 'about',
    html: '<h2>About this study</h2><p>Taking part is voluntary. You may stop at any time.</p>',
  },
  { type: 'boolean', name: 'understood', title: 'I have had my questions answered', isRequired: true },
);

/** The tenant's study is published already, and only a draft can be made digital. */
export const enableDigital = (tenant: Tenant) =>
  tenant.sql('update studies set dct_study_enabled = true, requires_consent = true where id = $1', tenant.studyId);

export const addConsentVersion = (tenant: Tenant, fields: object = {}) =>
  succeeded(
    tenant.admin.post(`~/study/${tenant.studyId}/consent`, {
      label: '1.0',
      versionDate: day(-30),
      needsReconsent: false,
      ...fields,
    }),
  );

export async function addConsentForm(tenant: Tenant, fields: object = {}) {
  const { formId } = await addApprovedForm(tenant, {
    name: 'Consent to take part',
    formType: 'CONSENT',
    json: CONSENT_FORM,
  });
  return addConsentVersion(tenant, { formId, ...fields });
}

export const invitePath = ({ studyId, siteId, participantId }: any) =>
  `~/study/${studyId}/site/${siteId}/participant/${participantId}`;
export const consentPath = ({ studyId, participantId }: any) =>
  `~/study/${studyId}/consent/participant/${participantId}`;

/** What follows the # in a link, without waiting for a message. */
export async function linkFor(tenant: Tenant, card: any, lasts = '1 day') {
  const link = randomUUID();
  await tenant.sql(
    `insert into participant_links (token_hash, org_id, invite_id, expires_at) select $1, org_id, id, now() + $3::interval from dct_invites where card_id = $2`,
    createHash('sha256').update(link).digest('hex'),
    card.cardId,
    lasts,
  );
  return link;
}

/** A new person in Screening, in a study that is made digital if it was not. */
export async function invited(tenant: Tenant, fields: object = {}) {
  await enableDigital(tenant);
  const email = `${randomUUID()}@example.org`;
  const card = await boardOf(tenant).addCard({ email, dob: BIRTH_DATE, ...fields }, 'screen');
  await succeeded(tenant.coordinator.post(`${invitePath(card)}/dct-invite`));
  return { card, email, link: await linkFor(tenant, card) };
}

export const enterWith = (tenant: Tenant, link: string, dob = BIRTH_DATE) =>
  send(`${tenant.url}/api/p/enter`, 'POST', { link, dob });

export async function registered(tenant: Tenant, fields: object = {}) {
  const person = await invited(tenant, fields);
  const { token } = await succeeded(enterWith(tenant, person.link));
  return { ...person, token, portal: apiClient(tenant.url, tenant.orgId, token) };
}
export type Registered = Awaited<ReturnType<typeof registered>>;

/** Half an hour on Halifax's clocks, from the present quarter of an hour. */
export function reviewTimes() {
  const quarter = Math.floor(Date.now() / 900_000) * 900_000;
  const onClocks = (time: number) =>
    new Date(time).toLocaleString('sv', { timeZone: 'America/Halifax' }).slice(0, 16).replace(' ', 'T');
  return { start: onClocks(quarter), end: onClocks(quarter + 1_800_000) };
}

export const scheduleReview = (tenant: Tenant, card: any, fields: object = {}) =>
  tenant.coordinator.post(`${boardOf(tenant).candidate(card)}/encounter/consent`, {
    ...reviewTimes(),
    contactMethod: 'TELEHEALTH',
    allowDoubleBooking: true,
    ...fields,
  });

export async function signConsent({ portal }: Pick<Registered, 'portal'>, fields: object = {}) {
  const { current } = await succeeded(portal.get('/p/consent'));
  const { consentVersionId } = current;
  return portal.post('/p/consent', {
    consentId: randomUUID(),
    consentVersionId,
    answers: { understood: true },
    signerName: 'Amélie Tremblay',
    ...fields,
  });
}

/** With the coordinator's real signature, on the newest consent. */
export async function attest(tenant: Tenant, card: any) {
  const staff = await inBrowser(tenant, tenant.coordinator);
  const [{ consentId = randomUUID(), contentHash } = {} as any] = (await succeeded(staff.get(consentPath(card))))
    .consents;
  const signature = await staff.signFor({
    meaning: 'attestConsent',
    consentId,
    contentHash: contentHash ?? '0'.repeat(64),
  });
  return staff.post(`${consentPath(card)}/attestation`, { signature });
}

export function recordOnPaper(
  tenant: Tenant,
  card: any,
  fields: Record<string, string | Blob>,
  staff = tenant.coordinator,
) {
  const form = new FormData();
  for (const [name, value] of Object.entries({ consentedOn: day(), obtainedBy: tenant.coordinator.userId, ...fields }))
    form.set(name, value);
  return staff.post(`${consentPath(card)}/paper`, form);
}

/** On paper, which is quickest, and still in Screening. */
export async function consented(tenant: Tenant, fields: object = {}) {
  const person = await registered(tenant, fields);
  const { versions } = await succeeded(tenant.admin.get(`~/study/${tenant.studyId}/consent`));
  const { consentVersionId } = versions[0] ?? (await addConsentVersion(tenant));
  await succeeded(recordOnPaper(tenant, person.card, { consentVersionId }));
  return person;
}
