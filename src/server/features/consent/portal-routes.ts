import * as contract from '#contract/portal-consent.ts';
import type { ParticipantScope } from '#server/platform/http/participant-scope.ts';
import { found, Problem } from '#server/platform/http/problem.ts';
import { route, type Route } from '#server/platform/http/route.ts';
import { announcePerson } from '../boards/announce.ts';
import { readReview } from '../digital/review.ts';
import { readInvite, stepInvite } from '../digital/store.ts';
import { notify } from '../notifications/raise.ts';
import { stepEncounter } from '../visits/locked-encounter.ts';
import { consentAsPdf } from './document.ts';
import { readShownConsent } from './shown.ts';
import { recordSignature } from './signature.ts';
import { readConsent, readConsents } from './store.ts';

async function readOwnConsent({ sql, holder }: ParticipantScope): Promise<contract.OwnConsent> {
  const { state, declinedAt } = found(await readInvite(sql, holder.cardId));
  const review = await readReview(sql, holder.cardId);
  const current = await readShownConsent(sql, holder.studyId);
  const isOpen = !holder.hasLeft;
  const isReviewDue = state === 'scheduled' && review !== null && review.start.slice(0, 10) <= holder.today;
  return {
    current,
    declinedAt,
    maySign: isOpen && current !== null && isReviewDue,
    mayDecline: isOpen && (state === 'active' || state === 'scheduled'),
    consents: (await readConsents(sql, holder.cardId)).filter((consent) => consent.state !== 'voided'),
  };
}

async function sign(scope: ParticipantScope, given: contract.ConsentSignature): Promise<void> {
  const { sql, holder } = scope;
  if (holder.hasLeft) throw new Problem(409, 'ConsentClosed');
  const { maySign, current } = await readOwnConsent(scope);
  await stepInvite(sql, holder.cardId, 'sign');
  if (current && !maySign) throw new Problem(409, 'ReviewNotScheduled');
  await recordSignature(sql, holder, given);
  await notify(scope, 'SIGNED_CONSENT', 'eitherBoard', holder, { cardId: holder.cardId });
  await announcePerson(scope, holder.participantId);
}

async function decline(scope: ParticipantScope): Promise<void> {
  const { sql, holder } = scope;
  if (holder.hasLeft) throw new Problem(409, 'ConsentClosed');
  const review = await readReview(sql, holder.cardId);
  await stepInvite(sql, holder.cardId, 'decline', { declinedAt: new Date() });
  const visit = await sql
    .selectFrom('encounters')
    .select(['id as encounterId', 'studyId', 'siteId', 'state'])
    .where('id', '=', review?.encounterId ?? null)
    .executeTakeFirst();
  if (visit?.state === 'scheduled') await stepEncounter(sql, visit, 'cancel');
  await notify(scope, 'DECLINED_CONSENT', 'eitherBoard', holder, { cardId: holder.cardId });
  await announcePerson(scope, holder.participantId);
}

export const portalConsentRoutes: Route[] = [
  route(contract.getOwnConsent, readOwnConsent),

  route(contract.signConsent, async (scope, { body }) => {
    const earlier = await readConsents(scope.sql, scope.holder.cardId);
    if (!earlier.some(({ consentId }) => consentId === body.consentId)) await sign(scope, body);
    return readOwnConsent(scope);
  }),

  route(contract.declineConsent, async (scope) => {
    if (!(await readInvite(scope.sql, scope.holder.cardId))?.declinedAt) await decline(scope);
    return readOwnConsent(scope);
  }),

  route(contract.getOwnConsentPdf, async ({ sql, holder, audit }, { params: { consentId } }) => {
    const consent = await readConsent(sql, holder.cardId, consentId);
    audit({ action: 'export', recordType: 'consents', recordId: consentId });
    return consentAsPdf(sql, consent);
  }),
];
