import { sql as raw } from 'kysely';
import * as contract from '#contract/visit-requests.ts';
import { MAX_LISTED_REQUESTS } from '#domain/visits/request.ts';
import { MAY_BOOK } from '#domain/visits/rights.ts';
import { requirePermission } from '#server/platform/access/member.ts';
import { found } from '#server/platform/http/problem.ts';
import type { ParticipantScope } from '#server/platform/http/participant-scope.ts';
import { route, type Route } from '#server/platform/http/route.ts';
import { announcePerson } from '../boards/announce.ts';
import { requireOpenStudy } from '../forms/locked-form.ts';
import { isLocked } from '../participants/restriction.ts';
import { findCard } from '../submissions/assign.ts';
import { findEncounters } from '../visits/encounter-store.ts';
import { answerRequest, findRequest, stepRequest } from './answer.ts';
import { addRequest, readOwnVisits } from './own-visits.ts';

async function changed(scope: ParticipantScope): Promise<contract.OwnVisits> {
  await announcePerson(scope, scope.holder.participantId);
  return readOwnVisits(scope);
}

export const visitRequestRoutes: Route[] = [
  route(contract.getOwnVisits, (scope) => readOwnVisits(scope)),

  route(contract.requestVisit, async (scope, { body }) => {
    await addRequest(scope, body);
    return changed(scope);
  }),

  route(contract.withdrawVisitRequest, async (scope, { params }) => {
    const request = found(await findRequest(scope.sql, params.visitRequestId, scope.holder.cardId));
    // A second try, after an answer that was lost, is no fault.
    if (request.state !== 'withdrawn') await stepRequest(scope.sql, request, 'withdraw');
    return changed(scope);
  }),

  route(contract.listVisitRequests, async (scope, { params: { studyId, siteId }, query: { participantId } }) => {
    const { rows } = await raw<Omit<contract.WaitingRequest, 'encounter'>>`
      select r.id as request_id, r.encounter_id, r.preferred_date, r.part_of_day, r.contact_method, r.created_at, r.card_id,
        r.participant_id, r.study_id, r.site_id, e.subject_id, (now() at time zone site.time_zone)::date as today, shown.*
      from visit_requests r join enrolments e on e.id = r.card_id and not e.is_superseded join sites site on site.id = r.site_id
      join participants p on p.id = r.participant_id and p.deleted_at is null
      left join lateral (select p.first_name || ' ' || p.last_name as participant_name, r.note where not ${isLocked(scope.member)}) shown on true
      where r.study_id = ${studyId} and r.site_id = ${siteId} and r.state = 'requested'
        and ${participantId ? raw`r.participant_id = ${participantId}` : raw`true`}
      order by r.created_at limit ${MAX_LISTED_REQUESTS}`.execute(scope.sql);
    if (rows.length === 0) return [];
    const visits = await findEncounters(scope, raw`n.id = any (${rows.map((row) => row.encounterId)}::uuid[])`);
    const seenParticipantIds = [...new Set(rows.filter((row) => row.participantName).map((row) => row.participantId))];
    scope.audit({ action: 'list', recordType: 'visit_requests', studyId, siteId, seenParticipantIds });
    return rows.map((row) => ({
      ...row,
      encounter: visits.find((one) => one.encounterId === row.encounterId) ?? null,
    }));
  }),

  route(contract.declineVisitRequest, async (scope, { params: { visitRequestId }, body }) => {
    const { sql, member } = scope;
    const card = await findCard(scope, found(await findRequest(sql, visitRequestId)), true);
    requirePermission(member, MAY_BOOK, card);
    await requireOpenStudy(sql, card.studyId);
    await answerRequest(scope, found(await findRequest(sql, visitRequestId)), body);
    await announcePerson(scope, card.participantId);
    return null;
  }),
];
