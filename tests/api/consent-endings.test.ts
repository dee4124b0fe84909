import { expect, test } from 'vitest';
import { createTenant } from '../support/api.ts';
import {
  addConsentForm,
  consented,
  consentPath,
  enableDigital,
  invitePath,
  registered,
  scheduleReview,
  signConsent,
} from '../support/digital.ts';
import { succeeded } from '../support/http.ts';
import { day } from '../support/visits.ts';

async function atReview() {
  const tenant = await createTenant();
  await enableDigital(tenant);
  await addConsentForm(tenant);
  const person = await registered(tenant);
  await succeeded(scheduleReview(tenant, person.card));
  return { tenant, ...person };
}

test('nobody signs or declines in an archived study', async () => {
  const { tenant, portal } = await atReview();
  await tenant.sql('update studies set archived = true where id = $1', tenant.studyId);
  expect((await signConsent({ portal })).body.code).toBe('ConsentClosed');
  expect((await portal.post('/p/consent/decline')).body.code).toBe('ConsentClosed');
  expect(await succeeded(portal.get('/p/consent'))).toMatchObject({ maySign: false, mayDecline: false, consents: [] });
});

test('staff are told once of someone who declines', async () => {
  const { tenant, portal, card } = await atReview();
  await succeeded(portal.post('/p/consent/decline'));
  await succeeded(portal.post('/p/consent/decline'));
  expect(
    await tenant.sql(
      `select card_id as card from notifications where topic = 'DECLINED_CONSENT' and user_id = $1`,
      tenant.coordinator.userId,
    ),
  ).toEqual([{ card: card.cardId }]);
});

test('after a withdrawal no review is booked, and resending does not end the access that is left', async () => {
  const tenant = await createTenant();
  const { card, portal } = await consented(tenant);
  await succeeded(
    tenant.coordinator.post(`${consentPath(card)}/withdrawal`, { withdrawnOn: day(), reason: 'Moving away' }),
  );
  expect((await scheduleReview(tenant, card)).body.code).toBe('InviteHasLeft');
  expect((await tenant.coordinator.post(`${invitePath(card)}/dct-invite`)).body.code).toBe('InviteHasLeft');
  expect((await succeeded(portal.get('/p/consent'))).consents).toMatchObject([{ state: 'withdrawn' }]);
});
