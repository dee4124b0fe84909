import { sql as raw } from 'kysely';
import * as contract from '#contract/encounters.ts';
import { allows, type Rule } from '#domain/access/permissions.ts';
import { correctionText } from '#domain/boards/enrolment.ts';
import { MAY_CONDUCT, MAY_CORRECT_CONDUCT, MAY_SEE_CONDUCT, MAY_SEE_VISITS } from '#domain/visits/rights.ts';
import { requirePermission } from '#server/platform/access/member.ts';
import { giveReason } from '#server/platform/audit/events.ts';
import type { Sql } from '#server/platform/database/tables.ts';
import { found, invalidInput, Problem } from '#server/platform/http/problem.ts';
import { route, type RequestScope, type Route } from '#server/platform/http/route.ts';
import { announcePerson } from '../boards/announce.ts';
import { requireOpenStudy } from '../forms/locked-form.ts';
import { findCard, type StudyCard } from '../submissions/assign.ts';
import { findEncounters } from './encounter-store.ts';
import { readParticipation, saveParticipation, type ParticipationRow } from './participation-store.ts';
import { endParticipation, resume } from './participation.ts';
import { randomise } from './randomisation.ts';
import { refreshSchedules } from './refresh.ts';
import { recordActualDate, requirePast } from './status.ts';

async function readSchedule(scope: RequestScope, card: StudyCard): Promise<contract.Schedule> {
  const { sql, member } = scope;
  const { cardId, participantId, studyId, siteId, today } = card;
  requirePermission(member, MAY_SEE_VISITS, card);
  scope.audit({ action: 'view', recordType: 'encounters', participantId, studyId, siteId });
  const { rows } = await raw<Omit<contract.Schedule, 'participation' | 'groups' | 'encounters' | 'today'>>`
    select p.first_name || ' ' || p.last_name as participant_name, e.subject_id, study.trial_name as study_name, e.site_id, s.name as site_name, s.time_zone
    from enrolments e join participants p on p.id = e.participant_id join sites s on s.id = e.site_id join studies study on study.id = e.study_id
    where e.id = ${cardId}`.execute(sql);
  const showsParticipation = card.state === 'enrolled' && allows(member.grants, MAY_SEE_CONDUCT, card);
  return {
    ...found(rows[0]),
    today,
    participation: (showsParticipation && (await readParticipation(sql, cardId))) || null,
    groups: showsParticipation
      ? await sql
          .selectFrom('studyGroups')
          .select(['id as groupId', 'name'])
          .where('studyId', '=', studyId)
          .where('deletedAt', 'is', null)
          .orderBy('name')
          .execute()
      : [],
    encounters: await findEncounters(
      scope,
      raw`n.card_id = ${cardId} and (n.visit_id is null or e.state = 'enrolled')`,
    ),
  };
}

async function change(
  scope: RequestScope,
  { version, ...address }: { studyId: string; participantId: string; version?: number },
  rule: Rule,
  work: (person: ParticipationRow, card: StudyCard) => Promise<void>,
): Promise<contract.Schedule> {
  const card = await findCard(scope, address, true);
  requirePermission(scope.member, rule, card);
  await requireOpenStudy(scope.sql, card.studyId);
  const person = await readParticipation(scope.sql, card.cardId);
  if (!person || person.state === 'voided') throw new Problem(409, 'NotOnStudy');
  if ((version ?? person.version) !== person.version)
    throw new Problem(409, 'ParticipationChanged', { name: person.updatedByName ?? '' });
  await work(person, card);
  await announcePerson(scope, card.participantId);
  return readSchedule(scope, card);
}

async function requireReason(sql: Sql, reason: string | undefined): Promise<void> {
  if (!reason) throw invalidInput([{ field: 'reason', code: 'ChangeNeedsReason' }]);
  await giveReason(sql, reason);
}

export const participationRoutes: Route[] = [
  route(contract.getSchedule, async (scope, { params }) => readSchedule(scope, await findCard(scope, params))),

  route(contract.setBaseline, (scope, { params, body: { version, baselineDate, reason } }) =>
    change(scope, { ...params, version }, MAY_CONDUCT, async (person, card) => {
      const { sql, member } = scope;
      if (person.state !== 'onStudy') throw new Problem(409, 'NotOnStudy');
      if (person.baselineDate === baselineDate) return;
      if (person.baselineDate) await requireReason(sql, reason);
      const [held] = await findEncounters(
        scope,
        raw`n.card_id = ${card.cardId} and v.is_baseline and n.state = 'completed'`,
      );
      if (!held) {
        await saveParticipation(sql, card.cardId, { baselineDate });
        return refreshSchedules(sql, card.studyId, card.cardId);
      }
      requirePermission(member, MAY_CORRECT_CONDUCT, card);
      requirePast('baselineDate', baselineDate, card.today);
      return recordActualDate(sql, held, 'correctDate', { actualDate: baselineDate });
    }),
  ),

  route(contract.setRandomisation, (scope, { params, body: { version, reason, ...randomisation } }) =>
    change(scope, { ...params, version }, MAY_CONDUCT, async (person, card) => {
      requirePast('randomisedOn', randomisation.randomisedOn, card.today);
      if (person.randomisedOn) {
        requirePermission(scope.member, MAY_CORRECT_CONDUCT, card);
        await requireReason(scope.sql, reason);
      }
      await randomise(scope.sql, person, randomisation);
    }),
  ),

  route(contract.endParticipation, (scope, { params, body: { version, event, endedOn, reason } }) =>
    change(scope, { ...params, version }, MAY_CONDUCT, async (person, { today }) => {
      requirePast('endedOn', endedOn ?? today, today);
      await endParticipation(scope.sql, person, event, endedOn ?? today, reason);
    }),
  ),

  route(contract.correctParticipation, (scope, { params, body }) =>
    change(scope, { ...params, version: body.version }, MAY_CORRECT_CONDUCT, async (person) => {
      await giveReason(scope.sql, correctionText(body));
      await resume(scope.sql, person, 'correct');
    }),
  ),
];
