import * as contract from '#contract/consent.ts';
import type { Rule } from '#domain/access/permissions.ts';
import { MAY_SEE_CARDS } from '#domain/boards/conduct.ts';
import { MAY_CORRECT_CONSENT, MAY_TAKE_CONSENT } from '#domain/consent/rights.ts';
import { requirePermission } from '#server/platform/access/member.ts';
import { giveReason } from '#server/platform/audit/events.ts';
import type { Sql } from '#server/platform/database/tables.ts';
import { Problem } from '#server/platform/http/problem.ts';
import { route, type RequestScope, type Route } from '#server/platform/http/route.ts';
import { announcePerson } from '../boards/announce.ts';
import { reachCard } from '../digital/reach-card.ts';
import { followConsent, readConsentStatus } from '../digital/store.ts';
import { auditedLink } from '../files/documents.ts';
import type { StudyCard } from '../submissions/assign.ts';
import { consentAsPdf, readSigned } from './document.ts';
import { readConsent, readConsents, readPolicy, readSiteStaff, readVersions, stepConsent } from './store.ts';
import { attest, keepCopy, recordOnPaper, setAside, withdraw } from './take-consent.ts';

type Address = Pick<StudyCard, 'studyId' | 'participantId'>;

const readCardConsent = async (
  sql: Sql,
  { cardId, studyId, siteId, today }: StudyCard,
): Promise<contract.CardConsent> => ({
  ...(await readPolicy(sql, studyId)),
  today,
  status: await readConsentStatus(sql, cardId),
  consents: await readConsents(sql, cardId),
  versions: await readVersions(sql, studyId),
  staff: await readSiteStaff(sql, { studyId, siteId }),
});

async function view(
  scope: RequestScope,
  address: Address,
  action: 'view' | 'export' = 'view',
  recordId?: string,
): Promise<StudyCard> {
  const card = await reachCard(scope, address, MAY_SEE_CARDS);
  const { participantId, studyId, siteId } = card;
  scope.audit({ action, recordType: 'consents', recordId, participantId, studyId, siteId });
  return card;
}

async function change(
  scope: RequestScope,
  address: Address,
  work: (card: StudyCard) => Promise<void>,
  rule: Rule = MAY_TAKE_CONSENT,
): Promise<contract.CardConsent> {
  const card = await reachCard(scope, address, rule, true);
  await work(card);
  await followConsent(scope.sql, card.cardId);
  await announcePerson(scope, card.participantId);
  return readCardConsent(scope.sql, card);
}

export const consentRoutes: Route[] = [
  route(contract.getConsents, async (scope, { params }) => readCardConsent(scope.sql, await view(scope, params))),

  route(contract.getConsentSubmission, async (scope, { params }) => {
    const consents = await readConsents(scope.sql, (await view(scope, params)).cardId);
    const latest =
      consents.find(({ state }) => state === 'signed') ?? consents.find(({ method }) => method === 'electronic');
    return latest ? readSigned(scope.sql, latest) : null;
  }),

  route(contract.getConsentPdf, async (scope, { params }) => {
    const { cardId } = await view(scope, params, 'export', params.consentId);
    return consentAsPdf(scope.sql, await readConsent(scope.sql, cardId, params.consentId));
  }),

  route(contract.getSignedCopyLink, async (scope, { params, query }) => {
    const { cardId } = await reachCard(scope, params, MAY_SEE_CARDS);
    const { copy } = await readConsent(scope.sql, cardId, params.consentId);
    if (!copy) throw new Problem(409, 'ConsentHasNoCopy');
    const file = await scope.sql
      .selectFrom('files')
      .selectAll()
      .where('id', '=', copy.fileId)
      .executeTakeFirstOrThrow();
    return auditedLink(scope, file, query.purpose, { recordType: 'consents', recordId: params.consentId });
  }),

  route(contract.recordPaperConsent, (scope, { params, body, file }) =>
    change(scope, params, (card) => recordOnPaper(scope, card, body, file)),
  ),

  route(contract.addSignedCopy, (scope, { params, file }) =>
    change(scope, params, async (card) => {
      const { consentId, method, copy, version } = await readConsent(scope.sql, card.cardId, params.consentId);
      if (copy || method === 'electronic') throw new Problem(409, 'ConsentHasCopy');
      const fileId = await keepCopy(scope, card, file);
      await scope.sql
        .updateTable('consents')
        .set({ fileId, version: version + 1 })
        .where('id', '=', consentId)
        .execute();
    }),
  ),

  route(contract.attestConsent, (scope, { params, body }) =>
    change(scope, params, (card) => attest(scope, card, body.signature)),
  ),

  route(contract.withdrawConsent, (scope, { params, body }) =>
    change(scope, params, (card) => withdraw(scope.sql, card, body)),
  ),

  route(contract.voidConsent, (scope, { params, body: { reason } }) =>
    change(scope, params, async (card) => {
      const consent = await readConsent(scope.sql, card.cardId, params.consentId);
      if (consent.state !== 'signed') requirePermission(scope.member, MAY_CORRECT_CONSENT, card);
      await setAside(scope.sql, consent, reason);
    }),
  ),

  route(contract.correctWithdrawal, (scope, { params, body: { reason } }) =>
    change(
      scope,
      params,
      async ({ cardId }) => {
        await giveReason(scope.sql, reason);
        const consent = await readConsent(scope.sql, cardId, params.consentId);
        await stepConsent(scope.sql, consent, 'correct', { withdrawnOn: null, withdrawalReason: null });
      },
      MAY_CORRECT_CONSENT,
    ),
  ),
];
