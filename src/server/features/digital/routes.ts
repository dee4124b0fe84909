import * as contract from '#contract/digital.ts';
import { MAY_SEE_CARDS } from '#domain/boards/conduct.ts';
import { MAY_INVITE } from '#domain/consent/rights.ts';
import { Problem } from '#server/platform/http/problem.ts';
import { route, type RequestScope, type Route } from '#server/platform/http/route.ts';
import { announcePerson } from '../boards/announce.ts';
import { lockChangeableStudy, readStudy, writeStudy } from '../studies/store.ts';
import type { StudyCard } from '../submissions/assign.ts';
import { invite, readInvitation, scheduleReview } from './invitation.ts';
import { reachCard } from './reach-card.ts';
import { requireDigital } from './store.ts';

async function change(
  scope: RequestScope,
  address: Parameters<typeof reachCard>[1],
  work: (card: StudyCard) => Promise<void>,
): Promise<contract.Invitation> {
  const card = await reachCard(scope, address, MAY_INVITE, true);
  await requireDigital(scope.sql, card.studyId);
  await work(card);
  await announcePerson(scope, card.participantId);
  return readInvitation(scope, card.cardId);
}

export const digitalRoutes: Route[] = [
  route(contract.enableDct, async ({ sql }, { params: { studyId } }) => {
    const study = await lockChangeableStudy(sql, studyId);
    if (study.dctStudyEnabled) return study;
    if (study.isPublished) throw new Problem(409, 'DctNeedsDraft');
    await writeStudy(sql, study, { dctStudyEnabled: true, requiresConsent: true });
    return readStudy(sql, studyId);
  }),

  route(contract.getDctStatus, async (scope, { params }) => {
    const { cardId } = await reachCard(scope, params, MAY_SEE_CARDS);
    scope.audit({ ...params, action: 'view', recordType: 'dct_invites' });
    return readInvitation(scope, cardId);
  }),

  route(contract.sendDctInvite, (scope, { params, query }) =>
    change(scope, params, (card) => invite(scope, card, query)),
  ),

  route(contract.scheduleConsentReview, (scope, { params, body }) =>
    change(scope, params, (card) => scheduleReview(scope, card, body)),
  ),
];
