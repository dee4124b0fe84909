import * as contract from '#contract/portal-consent.ts';
import { shapeFaults } from '#domain/forms/survey.ts';
import type { ParticipantScope } from '#server/platform/http/participant-scope.ts';
import { found, invalidInput, Problem } from '#server/platform/http/problem.ts';
import { route, type Route } from '#server/platform/http/route.ts';
import { announcePerson } from '../boards/announce.ts';
import { readReview } from '../digital/review.ts';
import { readInvite, stepInvite } from '../digital/store.ts';
import { approvedForm } from '../forms/evaluate.ts';
import { integrityKeyOf } from '../forms/integrity.ts';
import { notify } from '../notifications/raise.ts';
import { stepEncounter } from '../visits/locked-encounter.ts';
import { consentAsPdf } from './document.ts';
import { addConsent, readConsent, readConsents, readVersions } from './store.ts';

async function readOwnConsent({ sql, holder }: ParticipantScope): Promise<contract.OwnConsent> {
  const { state, declinedAt } = found(await readInvite(sql, holder.cardId));
  const [version] = await readVersions(sql, holder.studyId);
  const review = await readReview(sql, holder.cardId);
  const current = version?.formVersionId
    ? {
        ...version,
        formName: version.formName ?? '',
        json: (await approvedForm(sql, version.formVersionId)).definition,
      }
    : null;
  return {
    current,
    declinedAt,
    maySign: current !== null && state === 'scheduled' && review !== null && review.start.slice(0, 10) <= holder.today,
    mayDecline: state === 'active' || state === 'scheduled',
    consents: (await readConsents(sql, holder.cardId)).filter((consent) => consent.state !== 'voided'),
  };
}

async function sign(scope: ParticipantScope, given: contract.ConsentSignature): Promise<void> {
  const { sql, holder } = scope;
  const { cardId, participantId, studyId, siteId, today, language } = holder;
  const { consentId, consentVersionId, signerName, relationship = null } = given;
  const { maySign } = await readOwnConsent(scope);
  await stepInvite(sql, cardId, 'sign');
  const [version] = await readVersions(sql, studyId);
  if (!version?.formVersionId || version.consentVersionId !== consentVersionId)
    throw new Problem(409, 'ConsentVersionReplaced');
  if (!maySign) throw new Problem(409, 'ReviewNotScheduled');
  const { definition, evaluate } = await approvedForm(sql, version.formVersionId);
  const misshapen = shapeFaults(definition, given.answers);
  if (misshapen.length > 0) throw invalidInput(misshapen);
  const { answers, faults } = evaluate(given.answers, { today, priorAnswers: {} });
  if (faults.length > 0) throw invalidInput(faults);
  const signedAt = new Date().toISOString();
  const { integrityKey } = version;
  await addConsent(sql, {
    id: consentId,
    cardId,
    participantId,
    studyId,
    siteId,
    consentVersionId,
    method: 'electronic',
    consentedOn: today,
    answers: JSON.stringify(answers),
    language,
    signerName,
    signedAt,
    representativeName: relationship && signerName,
    representativeRelationship: relationship,
    contentHash: integrityKeyOf({
      consentId,
      consentVersionId,
      integrityKey,
      answers,
      language,
      signerName,
      relationship,
      signedAt,
    }),
  });
  await notify(scope, 'SIGNED_CONSENT', 'eitherBoard', holder, { cardId });
  await announcePerson(scope, participantId);
}

async function decline(scope: ParticipantScope): Promise<void> {
  const { sql, holder } = scope;
  const review = await readReview(sql, holder.cardId);
  await stepInvite(sql, holder.cardId, 'decline', { declinedAt: new Date() });
  const visit = await sql
    .selectFrom('encounters')
    .select(['id as encounterId', 'studyId', 'siteId', 'state'])
    .where('id', '=', review?.encounterId ?? null)
    .executeTakeFirst();
  if (visit?.state === 'scheduled') await stepEncounter(sql, visit, 'cancel');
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
