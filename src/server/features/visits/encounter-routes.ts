import * as contract from '#contract/encounters.ts';
import type { Rule } from '#domain/access/permissions.ts';
import type { Encounter } from '#domain/visits/encounter.ts';
import { MAY_BOOK, MAY_CONDUCT, MAY_CORRECT_CONDUCT, mayRecord } from '#domain/visits/rights.ts';
import { requirePermission } from '#server/platform/access/member.ts';
import { Problem } from '#server/platform/http/problem.ts';
import { route, type RequestScope, type Route } from '#server/platform/http/route.ts';
import { announcePerson } from '../boards/announce.ts';
import { requireOpenStudy } from '../forms/locked-form.ts';
import { notifyOfVisit } from '../notifications/raise.ts';
import { findCard } from '../submissions/assign.ts';
import { addUnplanned, book, cancelBooking } from './booking.ts';
import { readEncounter, type EncounterRow } from './encounter-store.ts';
import { lockEncounter } from './locked-encounter.ts';
import { changeStatus, correctEntry } from './status.ts';
import { settleVisitForms } from './visit-forms.ts';

async function change(
  scope: RequestScope,
  { encounterId, version }: { encounterId: string; version?: number },
  ruleFor: (encounter: EncounterRow) => Rule,
  work: (locked: EncounterRow) => Promise<void>,
): Promise<Encounter> {
  const encounter = await lockEncounter(scope, encounterId, ruleFor, version);
  await work(encounter);
  await announcePerson(scope, encounter.participantId);
  return readEncounter(scope, encounterId);
}

export const encounterRoutes: Route[] = [
  route(contract.addEncounter, async (scope, { params, body }) => {
    const card = await findCard(scope, params, true);
    requirePermission(scope.member, MAY_BOOK, card);
    await requireOpenStudy(scope.sql, card.studyId);
    const encounterId = await addUnplanned(scope, card, body);
    await announcePerson(scope, card.participantId);
    return readEncounter(scope, encounterId);
  }),
  route(contract.bookEncounter, (scope, { params, body }) =>
    // Booking a missed visit again changes its recorded outcome.
    change(
      scope,
      { ...params, ...body },
      (one) => (one.state === 'missed' ? mayRecord(one) : MAY_BOOK),
      (locked) => book(scope, locked, body),
    ),
  ),
  route(contract.cancelBooking, (scope, { params, body }) =>
    change(
      scope,
      { ...params, ...body },
      () => MAY_BOOK,
      (locked) => cancelBooking(scope, locked),
    ),
  ),
  route(contract.changeVisitStatus, (scope, { params, body }) =>
    change(scope, { ...params, ...body }, mayRecord, async (locked) => {
      await changeStatus(scope, locked, body);
      if (body.event === 'complete') await notifyOfVisit(scope, 'VISIT_COMPLETED', locked);
      if (body.event === 'miss') await notifyOfVisit(scope, 'MISSED_VISIT', locked);
    }),
  ),
  route(contract.correctVisit, (scope, { params, body }) =>
    change(
      scope,
      { ...params, ...body },
      () => MAY_CORRECT_CONDUCT,
      (locked) => correctEntry(scope, locked, body),
    ),
  ),
  route(contract.startVisitForms, (scope, { params }) =>
    change(
      scope,
      params,
      () => MAY_CONDUCT,
      async ({ encounterId, state, participantId, studyId, siteId }) => {
        if (state === 'cancelled' || state === 'missed') throw new Problem(409, 'VisitStepNotAllowed');
        scope.audit({ action: 'view', recordType: 'encounters', participantId, studyId, siteId });
        await settleVisitForms(scope.sql, encounterId, true);
      },
    ),
  ),
];
