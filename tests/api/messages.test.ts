import { randomInt, randomUUID } from 'node:crypto';
import { beforeAll, expect, test } from 'vitest';
import { createTenant, server } from '../support/api.ts';
import { boardOf } from '../support/board.ts';
import { keepingDiary, remind, remindFrom, SLEEP } from '../support/diaries.ts';
import { BIRTH_DATE, enableDigital, enterWith, invitePath } from '../support/digital.ts';
import { addApprovedForm } from '../support/forms.ts';
import { succeeded } from '../support/http.ts';
import { nextMailTo } from '../support/mail.ts';
import { assignTo } from '../support/submissions.ts';
import { control, type Tenant } from '../support/tenant.ts';
import { day } from '../support/visits.ts';

const WAIT = { timeout: 20_000 };
let shared: Tenant;
beforeAll(async () => {
  shared = await createTenant();
  await enableDigital(shared);
});

const mobileIn = (areaCode: string) => `+1${areaCode}${randomInt(2_000_000, 10_000_000)}`;
/** Whoever resembles a person who asked not to be contacted cannot be added to a study. */
const stranger = () => ({
  firstName: randomUUID(),
  lastName: randomUUID(),
  primaryMobile: mobileIn('902'),
  healthCardNumber: null,
});
const textsTo = (number: string) => control(server, '/sms', { number });
const messagesOf = async (tenant: Tenant, card: any, kind = 'invitation') =>
  (await succeeded(tenant.coordinator.get(`${invitePath(card)}/messages`))).content.filter(
    (message: any) => message.kind === kind,
  );
const expectMessages = (tenant: Tenant, card: any, expected: object[], kind?: string) =>
  expect.poll(() => messagesOf(tenant, card, kind), WAIT).toMatchObject(expected);

async function invite(fields: object, query: string) {
  const card = await boardOf(shared).addCard({ ...stranger(), dob: BIRTH_DATE, ...fields }, 'screen');
  await succeeded(shared.coordinator.post(`${invitePath(card)}/dct-invite?${query}`));
  return card;
}
async function sendAgain(card: any) {
  const [{ deliveryId }] = await messagesOf(shared, card);
  return shared.coordinator.post(`${invitePath(card)}/messages/${deliveryId}/send`);
}

test("an invitation goes by both channels in the person's language, names neither them nor the study, and stores no link", async () => {
  const [email, primaryMobile] = [`${randomUUID()}@example.org`, mobileIn('902')];
  const card = await invite({ email, primaryMobile, firstName: 'Odile' }, 'preferredContact=BOTH&language=fr');
  await expectMessages(
    shared,
    card,
    [1, 2].map(() => ({ status: 'sent', attempts: 1 })),
  );
  const mail = await nextMailTo(server, email);
  const texts = await textsTo(primaryMobile);
  expect(mail.subject).toContain('votre invitation');
  expect(texts).toMatchObject([{ From: '+19025550100', Body: expect.stringContaining('Répondez STOP') }]);
  expect(JSON.stringify([mail, texts])).not.toMatch(/aurora|Odile/i);
  for (const text of [mail.text, texts[0].Body]) {
    const token = /#(\S+)/.exec(text)![1]!;
    await succeeded(enterWith(shared, token));
    for (const table of ['participant_messages', 'mail', 'audit_events', 'participant_links'])
      expect(
        await shared.sql(`select from ${table} t where org_id = current_org() and strpos(t::text, $1) > 0`, token),
      ).toEqual([]);
  }
  expect((await sendAgain(card)).body.code).toBe('MessageNotRetriable');
});

test.each([
  ['a busy service is tried again', '709', { status: 'sent', attempts: 2, lastError: null }, 1],
  [
    'a refused number is not',
    '506',
    { status: 'failed', attempts: 1, lastError: expect.stringMatching(/^Twilio 21614: •••\d\d is/) },
    0,
  ],
  ['a reply of STOP is respected', '782', { status: 'withheld', withheldBecause: 'repliedStop' }, 0],
  [
    'a dropped line sends no second copy',
    '867',
    { status: 'unconfirmed', attempts: 1, lastError: expect.any(String) },
    1,
  ],
])('by SMS, %s', async (_, areaCode, expected, copies) => {
  const primaryMobile = mobileIn(areaCode);
  await expectMessages(shared, await invite({ primaryMobile }, 'preferredContact=SMS'), [expected]);
  expect(await textsTo(primaryMobile)).toHaveLength(copies);
});

test('mail that was turned away can be sent again, to the corrected address', async () => {
  const card = await invite({ email: `unknown-${randomUUID()}@example.org` }, 'preferredContact=EMAIL');
  await expectMessages(shared, card, [{ status: 'failed', lastError: expect.stringContaining('No such mailbox') }]);
  const email = `later-${randomUUID()}@example.org`;
  await shared.sql('update participants set email = $2 where id = $1', card.participantId, email);
  await succeeded(sendAgain(card));
  await expectMessages(shared, card, [{ status: 'sent', attempts: 3 }]);
  expect((await nextMailTo(server, email)).link).toContain('/p/#');
});

test.each([
  ['doNotContact', 'update participants set do_not_contact = true where id = $1'],
  ['deceased', 'update participants set deceased = true where id = $1'],
  ['left', `update enrolments set state = 'notEnrolled' where participant_id = $1`],
  ['optedOut', 'update dct_invites set messages_stopped_at = now() where participant_id = $1'],
])('a message that is already waiting is held back: %s', async (withheldBecause, change) => {
  const card = await invite({ email: `unknown-${randomUUID()}@example.org` }, 'preferredContact=EMAIL');
  await expectMessages(shared, card, [{ status: 'failed' }]);
  await shared.sql(change, card.participantId);
  await succeeded(sendAgain(card));
  await expectMessages(shared, card, [{ status: 'withheld', withheldBecause, attempts: 1 }]);
});

test('each reminder goes once, from the chosen time, and a moved visit gets another', async () => {
  const tenant = await createTenant();
  const { card, email } = await keepingDiary(tenant);
  await assignTo(tenant, card, await addApprovedForm(tenant, { formType: 'PARTICIPANT_ASSIGNED', json: SLEEP }));
  const book = (offset: number) =>
    succeeded(
      tenant.admin.post(`${boardOf(tenant).candidate(card)}/encounter`, {
        title: 'Insulin titration',
        start: `${day(offset)}T14:30`,
        end: `${day(offset)}T15:00`,
      }),
    );
  const { encounterId } = await book(1);
  await book(2);
  const KINDS = ['diaryReminder', 'formAssigned', 'visitReminder'];
  await remind(server, tenant);
  for (const kind of KINDS) expect(await messagesOf(tenant, card, kind)).toEqual([]);

  await remindFrom(tenant, '00:00');
  await Promise.all([remind(server, tenant), remind(server, tenant)]);
  await remind(server, tenant);
  for (const kind of KINDS) await expectMessages(tenant, card, [{ status: 'sent' }], kind);
  const mails = [];
  for (let mail; (mail = await control(server, '/mail', { address: email }));) mails.push(mail.text);
  expect(mails.filter((text) => text.includes('/p/forms#'))).toHaveLength(2);
  expect(mails.filter((text) => /reminder of your appointment .*2:30/.test(text))).toHaveLength(1);
  expect(mails.join()).not.toMatch(/insulin|sleep|smoking|aurora/i);

  await tenant.sql(`update encounters set starts_at = starts_at - interval '1 hour' where id = $1`, encounterId);
  await remind(server, tenant);
  await expectMessages(tenant, card, [{ status: 'sent' }, { status: 'sent' }], 'visitReminder');
});

test('no reminder goes for a diary that is in, to someone who stopped messages, or when it is switched off', async () => {
  const tenant = await createTenant();
  const { card, portal, send } = await keepingDiary(tenant);
  const path = `~/study/${tenant.studyId}/reminders`;
  const expectNone = async () => {
    await remindFrom(tenant, '00:00');
    await remind(server, tenant);
    await remindFrom(tenant, '24:00');
    expect(await messagesOf(tenant, card, 'diaryReminder')).toEqual([]);
  };
  const { version } = await succeeded(
    tenant.admin.patch(path, { version: 1, sendAt: '21:00', remindsOfDiaries: false }),
  );
  expect((await tenant.admin.patch(path, { version: 1, sendAt: '06:30' })).body.code).toBe('EditConflict');
  expect((await tenant.admin.patch(path, { version, sendAt: '03:00' })).body.errors).toMatchObject([
    { field: 'sendAt' },
  ]);
  await expectNone();
  await succeeded(portal.put('/p/preferences', { messagesStopped: true }));
  await tenant.sql('update reminder_settings set reminds_of_diaries = true where study_id = $1', tenant.studyId);
  await expectNone();
  await succeeded(send({ hours: 8 }));
  await succeeded(portal.put('/p/preferences', { messagesStopped: false }));
  await expectNone();
});

test('at night, the reminders of a form and of a later visit wait for the day', async () => {
  const tenant = await createTenant();
  const { card } = await keepingDiary(tenant);
  await assignTo(tenant, card, await addApprovedForm(tenant, { formType: 'PARTICIPANT_ASSIGNED', json: SLEEP }));
  const book = (hour: string) =>
    succeeded(
      tenant.admin.post(`${boardOf(tenant).candidate(card)}/encounter`, {
        title: 'Check-in',
        start: `${day(1)}T${hour}:00`,
        end: `${day(1)}T${hour}:30`,
      }),
    );
  await book('01');
  await book('14');
  await remindFrom(tenant, '00:00');
  await remind(server, tenant, '00:00');
  await remindFrom(tenant, '24:00');
  expect(await messagesOf(tenant, card, 'formAssigned')).toEqual([]);
  expect(await messagesOf(tenant, card, 'visitReminder')).toHaveLength(1);

  await remindFrom(tenant, '00:00');
  await remind(server, tenant);
  expect(await messagesOf(tenant, card, 'formAssigned')).toHaveLength(1);
  expect(await messagesOf(tenant, card, 'visitReminder')).toHaveLength(2);
});
