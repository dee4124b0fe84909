import { randomUUID } from 'node:crypto';
import { beforeAll, describe, expect, test } from 'vitest';
import { routes } from '#server/features/index.ts';
import { createTenant, server } from '../support/api.ts';
import { boardOf } from '../support/board.ts';
import * as digital from '../support/digital.ts';
import { apiClient, send, succeeded } from '../support/http.ts';
import { nextMailTo } from '../support/mail.ts';
import type { Tenant } from '../support/tenant.ts';
import { addPlan, day, planned } from '../support/visits.ts';

const { consentPath, enterWith, invited, invitePath, registered, scheduleReview, signConsent } = digital;
const codeOf = ({ body }: any) => body.errors?.[0]?.code ?? body.code;

let tenant: Tenant;
let consentVersionId: string;
const statusOf = (card: any) => succeeded(tenant.coordinator.get(`${invitePath(card)}/dct-status`));
const invite = (card: any, query = '') => tenant.recruiter.post(`${invitePath(card)}/dct-invite${query}`);

beforeAll(async () => {
  tenant = await createTenant();
  await digital.enableDigital(tenant);
  ({ consentVersionId } = await digital.addConsentForm(tenant));
});

test('only a draft becomes digital, for good, and only a digital study invites', async () => {
  const plain = await createTenant();
  expect(codeOf(await plain.admin.post(`~/study/${plain.studyId}/enableDct`))).toBe('DctNeedsDraft');
  expect(codeOf(await plain.recruiter.post(`${invitePath(await boardOf(plain).addCard())}/dct-invite`))).toBe(
    'StudyNotDigital',
  );
  await plain.sql(`update studies set status = 'DRAFT' where id = $1`, plain.studyId);
  expect(await succeeded(plain.admin.post(`~/study/${plain.studyId}/enableDct`))).toMatchObject({
    dctStudyEnabled: true,
    studyConsent: true,
  });
  expect(codeOf(await plain.admin.put(`~/study/${plain.studyId}/consent/required`, { isRequired: false }))).toBe(
    'DigitalStudyRequiresConsent',
  );
});

describe('inviting', () => {
  test.each([
    ['EMAIL', 'SENT_BY_EMAIL'],
    ['SMS', 'SENT_BY_SMS'],
    ['BOTH', 'SENT_BY_BOTH'],
  ])('by %s', async (channel, inviteState) => {
    const card = await boardOf(tenant).addCard();
    expect(await boardOf(tenant).read(card)).toMatchObject({
      dctStatus: 'NOT_REGISTERED',
      subStatus: 'NOT_SENT',
      consentStatus: 'none',
    });
    expect(await succeeded(invite(card, `?preferredContact=${channel}`))).toMatchObject({
      dctStatus: 'INVITE_SENT',
      inviteState,
    });
    expect(await boardOf(tenant).read(card)).toMatchObject({ dctStatus: 'INVITE_SENT', subStatus: inviteState });
  });

  test.each([
    ['email = null, primary_mobile = null', '', 'InviteNeedsContact'],
    ['email = null', '?preferredContact=BOTH', 'InviteNeedsEmail'],
    ['primary_mobile = null', '?preferredContact=SMS', 'InviteNeedsMobile'],
    ['dob = null', '', 'InviteNeedsBirthDate'],
    ['do_not_contact = true', '', 'InviteDoNotContact'],
    ['deceased = true', '', 'InviteDeceased'],
  ])('is refused when %s', async (change, query, code) => {
    const card = await boardOf(tenant).addCard({
      lastName: code,
      email: `${code}@example.org`,
      primaryMobile: `(902) 555-01${50 + change.length}`,
      healthCardNumber: null,
    });
    await tenant.sql(`update participants set ${change} where id = $1`, card.participantId);
    expect(codeOf(await invite(card, query))).toBe(code);
    expect((await statusOf(card)).dctStatus).toBe('NOT_REGISTERED');
  });

  test('someone who stopped messages gets a link only at their own request', async () => {
    const { card, portal } = await registered(tenant);
    await succeeded(portal.put('/p/preferences', { messagesStopped: true }));
    expect(codeOf(await invite(card))).toBe('InviteOptedOut');
    await succeeded(portal.get('/p/me'));
    await succeeded(invite(card, '?isRequested=true'));
  });

  test('again ends earlier links and sessions, and keeps the status', async () => {
    const { card, link, portal } = await registered(tenant);
    expect((await succeeded(invite(card))).dctStatus).toBe('ACTIVE');
    expect(codeOf(await enterWith(tenant, link))).toBe('PortalLinkUnknown');
    expect((await portal.get('/p/me')).status).toBe(401);
  });
});

describe('entering', () => {
  test('registers the person, tells the staff, and is in the trail as their own act', async () => {
    const { card, portal } = await registered(tenant);
    expect(await succeeded(portal.get('/p/me'))).toMatchObject({
      firstName: 'Marie',
      dctStatus: 'ACTIVE',
      hasLeft: false,
    });
    const told = await tenant.sql(
      'select topic from notifications where card_id = $1 and user_id = $2',
      card.cardId,
      tenant.coordinator.userId,
    );
    expect(told).toEqual([{ topic: 'COMPLETED_MOBILE_APP_REGISTRATION' }]);
    const { content } = await succeeded(
      tenant.admin.get(`~/activity/history?participantId=${card.participantId}&size=100`),
    );
    expect(content.map(({ description }: any) => description)).toContain('The participant changed dct invites');
    await succeeded(portal.post('/p/leave'));
    expect((await portal.get('/p/me')).status).toBe(401);
  });

  test('five wrong birth dates lock every link, even when sent at once, until a new invitation', async () => {
    const { card, link } = await invited(tenant);
    expect((await enterWith(tenant, link, '1971-03-10')).body.detail).toContain('Tries left: 4');
    const replies = await Promise.all(Array.from({ length: 7 }, () => enterWith(tenant, link, '1971-03-10')));
    expect(replies.map(codeOf).filter((code) => code === 'PortalBirthDateWrong')).toHaveLength(3);
    expect(codeOf(await enterWith(tenant, await digital.linkFor(tenant, card)))).toBe('PortalLocked');
    expect((await statusOf(card)).isLockedOut).toBe(true);
    await succeeded(invite(card));
    await succeeded(enterWith(tenant, await digital.linkFor(tenant, card)));
  });

  test('a guessed link opens nothing, and an expired one can ask for another, once', async () => {
    const { card, email } = await invited(tenant);
    const renew = (link: string) => send(`${tenant.url}/api/p/renew`, 'POST', { link });
    expect([codeOf(await enterWith(tenant, 'guess')), codeOf(await renew('guess'))]).toEqual([
      'PortalLinkUnknown',
      'PortalLinkUnknown',
    ]);
    await nextMailTo(server, email);
    const old = await digital.linkFor(tenant, card, '-1 second');
    expect(codeOf(await enterWith(tenant, old))).toBe('PortalLinkExpired');
    await succeeded(renew(old));
    expect(codeOf(await renew(old))).toBe('PortalLinkJustSent');
    const [, fresh] = /#([\w-]+)/.exec((await nextMailTo(server, email)).text)!;
    await succeeded(enterWith(tenant, fresh!));
  });

  test("no participant's call answers nobody, staff, a link, or a session that has ended", async () => {
    const [person, ended, dead] = [await registered(tenant), await registered(tenant), await registered(tenant)];
    await tenant.sql(
      'update participant_sessions set expires_at = now() where invite_id = (select id from dct_invites where card_id = $1)',
      ended.card.cardId,
    );
    await tenant.sql('update participants set deceased = true where id = $1', dead.card.participantId);
    const calls = routes.map(({ endpoint }) => endpoint).filter(({ permission }) => permission === 'participant');
    for (const { method, path, name } of calls)
      for (const token of ['', tenant.admin.token, person.link, ended.token, dead.token]) {
        const { status } = await apiClient(tenant.url, tenant.orgId, token).request(
          method,
          path.replace(/:\w+/g, randomUUID()),
        );
        expect([name, status]).toEqual([name, 401]);
      }
    expect((await person.portal.get(consentPath(person.card))).status).toBe(401);
  });
});

describe('every status answers every event as specified', () => {
  type Person = digital.Registered;
  const pendingOf = async ({ card }: Person) =>
    (await succeeded(tenant.coordinator.get(consentPath(card)))).consents[0]?.consentId;
  const EVENTS: Record<string, (person: Person) => Promise<any>> = {
    schedule: ({ card }) => scheduleReview(tenant, card),
    sign: (person) => signConsent(person),
    decline: ({ portal }) => portal.post('/p/consent/decline'),
    attest: ({ card }) => digital.attest(tenant, card),
    paper: ({ card }) => digital.recordOnPaper(tenant, card, { consentVersionId, consentedOn: day(-1) }),
    setAside: async (person) =>
      tenant.coordinator.post(`${consentPath(person.card)}/record/${await pendingOf(person)}/void`, {
        reason: 'Wrong name',
      }),
    cancel: async ({ card }) => {
      const { encounterId, version } = (await statusOf(card)).review;
      return tenant.coordinator.post(`~/encounter/${encounterId}/status`, { version, event: 'miss' });
    },
  };
  const TABLE: [status: string, reachedBy: string[], outcomes: Record<string, string>][] = [
    [
      'ACTIVE',
      [],
      {
        sign: 'ReviewNotScheduled',
        attest: 'ConsentNotSigned',
        schedule: 'SCHEDULED',
        decline: 'NOT_CONSENTED',
        paper: 'CONSENTED',
      },
    ],
    ['NOT_CONSENTED', ['decline'], { sign: 'ReviewNotScheduled', schedule: 'SCHEDULED', paper: 'CONSENTED' }],
    [
      'SCHEDULED',
      ['schedule'],
      {
        attest: 'ConsentNotSigned',
        schedule: 'SCHEDULED',
        sign: 'REVIEW',
        decline: 'NOT_CONSENTED',
        cancel: 'NOT_CONSENTED',
        paper: 'CONSENTED',
      },
    ],
    [
      'REVIEW',
      ['schedule', 'sign'],
      {
        schedule: 'ConsentAwaitsAttestation',
        sign: 'ConsentAwaitsAttestation',
        decline: 'ConsentAwaitsAttestation',
        attest: 'CONSENTED',
        setAside: 'NOT_CONSENTED',
      },
    ],
    [
      'CONSENTED',
      ['paper'],
      {
        schedule: 'AlreadyConsented',
        sign: 'AlreadyConsented',
        decline: 'AlreadyConsented',
        attest: 'AlreadyConsented',
        setAside: 'NOT_CONSENTED',
      },
    ],
  ];

  test.each(TABLE)('%s', async (status, reachedBy, outcomes) => {
    for (const [event, outcome] of Object.entries(outcomes)) {
      const person = await registered(tenant);
      for (const step of reachedBy) await succeeded(EVENTS[step]!(person));
      const reply = await EVENTS[event]!(person);
      const now = (await statusOf(person.card)).dctStatus;
      expect([event, reply.status < 300 ? now : codeOf(reply)]).toEqual([event, outcome]);
      if (reply.status >= 300) expect(now).toBe(status);
    }
  });

  test('before registration there is no review', async () => {
    for (const card of [await boardOf(tenant).addCard(), (await invited(tenant)).card])
      expect(codeOf(await scheduleReview(tenant, card))).toBe('NotRegistered');
  });
});

test('a review is never in the past, moves as one visit, and opens signing on its day', async () => {
  const person = await registered(tenant);
  const on = (date: string) =>
    scheduleReview(tenant, person.card, { start: `${date}T09:00`, end: `${date}T09:30`, contactMethod: 'IN_CLINIC' });
  expect(codeOf(await on(day(-1)))).toBe('ReviewInPast');
  expect((await statusOf(person.card)).dctStatus).toBe('ACTIVE');
  const { review } = await succeeded(on(day(2)));
  expect(codeOf(await signConsent(person))).toBe('ReviewNotScheduled');
  expect((await succeeded(scheduleReview(tenant, person.card))).review).toMatchObject({
    encounterId: review.encounterId,
    contactMethod: 'TELEHEALTH',
  });
  expect((await succeeded(person.portal.get('/p/consent'))).maySign).toBe(true);
});

test('an eConsent column takes only those who have registered', async () => {
  const own = await createTenant();
  const [visit] = await addPlan(own, [planned('Re-consent', 0, 0, { visitType: 'ECONSENT' })]);
  const { card, link } = await invited(own);
  await succeeded(
    digital.recordOnPaper(own, card, { consentVersionId: (await digital.addConsentVersion(own)).consentVersionId }),
  );
  const { version } = await succeeded(boardOf(own).send(card, 'enrol'));
  const move = () =>
    own.coordinator.post(`~/study/${own.studyId}/study-site/${own.siteId}/conduct/moveCard`, {
      cardId: card.cardId,
      version,
      columnId: visit.visitId,
    });
  expect(codeOf(await move())).toBe('ColumnNeedsRegistration');
  await succeeded(enterWith(own, link));
  expect((await succeeded(move())).dctStatus).toBe('CONSENTED');
});
