import { randomUUID } from 'node:crypto';
import { sql as raw } from 'kysely';
import type { addParticipantToStudy, Assignment, AssignmentError } from '#contract/boards.ts';
import type { OutputOf } from '#contract/endpoint.ts';
import { allows, atStudySite } from '#domain/access/permissions.ts';
import { MAY_CHANGE_CARDS, obstacleToEnrolment, type EnrolmentFacts } from '#domain/boards/enrolment.ts';
import { findOption, type BoardKind } from '#domain/boards/options.ts';
import type { Participant } from '#domain/participants/participant.ts';
import type { Fault } from '#domain/platform/faults.ts';
import { id } from '#domain/platform/values.ts';
import { MAY_CONDUCT } from '#domain/visits/rights.ts';
import { enrolmentLifecycle } from '#machines/lifecycles/enrolment.ts';
import type { Sql } from '#server/platform/database/tables.ts';
import { describeFault, found } from '#server/platform/http/problem.ts';
import type { RequestScope } from '#server/platform/http/route.ts';
import { CREATION, recordTransitions } from '#server/platform/lifecycle.ts';
import { notifyOfArrivals } from '../notifications/raise.ts';
import { lockParticipants } from '../participants/store.ts';
import { findObstacleToRecruiting } from '../studies/status.ts';
import { announce } from './announce.ts';
import { lockCard } from './locked-card.ts';
import { stepCard } from './move.ts';
import { readBoardSetup, titlesOf, type BoardSetup } from './options.ts';

const BULK_FROM = 100;

interface NewCard extends Omit<Assignment, 'referralSource'> {
  cardId: string;
  version: number;
  statusId: string | undefined;
  sourceId: string | undefined;
}

const keyOf = ({ participantId, studyId }: Pick<Assignment, 'participantId' | 'studyId'>): string =>
  `${participantId} ${studyId}`;

function toError(fault: Fault, { participantId, studyId, siteId }: Assignment, person?: Participant): AssignmentError {
  const { firstName = null, lastName = null } = person && !person.redacted ? person : {};
  return { ...describeFault(fault), refData: { studyId, siteId, participant: { participantId, firstName, lastName } } };
}

function cardFor({ referralSource, ...row }: Assignment, setup: BoardSetup): NewCard | Fault {
  const source = referralSource ? findOption(setup.source, referralSource) : undefined;
  if (referralSource && !source) return { code: 'ReferralSourceUnknown', params: { allowed: titlesOf(setup.source) } };
  return { ...row, cardId: randomUUID(), version: 1, statusId: setup.status[0]?.id, sourceId: source?.id };
}

export async function insertLeads(sql: Sql, cards: readonly NewCard[]): Promise<void> {
  await raw`
    insert into enrolments (id, participant_id, study_id, site_id, status_id, source_id, state)
    select *, 'lead' from json_to_recordset(${JSON.stringify(cards)})
      as card ("cardId" uuid, "participantId" uuid, "studyId" uuid, "siteId" uuid, "statusId" uuid, "sourceId" uuid)`.execute(
    sql,
  );
  const creations = cards.map(({ cardId, studyId, siteId }) => ({
    ...CREATION,
    recordId: cardId,
    studyId,
    siteId,
    to: 'lead',
  }));
  await recordTransitions(sql, enrolmentLifecycle, creations);
}

/** A new card's, which a restricted profile does not withhold. */
async function readFacts(sql: Sql, { participantId, studyId }: Assignment): Promise<EnrolmentFacts> {
  const { rows } = await raw<EnrolmentFacts>`
    select not is_complete as incomplete, deceased, false as screening_failure, null as previous_state,
      (select requires_consent from studies where id = ${studyId}) as lacks_consent
    from participants where id = ${participantId}`.execute(sql);
  return found(rows[0]);
}

/** The people are locked first, so that nobody is assigned twice, or deleted meanwhile. For the conduct board they are then enrolled. */
export async function assignToStudies(
  scope: RequestScope,
  rows: readonly Assignment[],
  board: BoardKind = 'recruitment',
): Promise<OutputOf<typeof addParticipantToStudy>> {
  const { sql, member } = scope;
  const ids = rows.flatMap(({ participantId }) => id.safeParse(participantId).data ?? []);
  const people = new Map((await lockParticipants(scope, ids)).map((person) => [person.participantId, person]));
  const present = await sql
    .selectFrom('enrolments')
    .select(['participantId', 'studyId'])
    .where(raw<boolean>`participant_id = any (${[...people.keys()]}::uuid[])`)
    .execute();
  const taken = new Set(present.map(keyOf));
  const setups = new Map<string, BoardSetup>();
  const obstacles = new Map<string, Fault | undefined>();

  async function judge(row: Assignment): Promise<NewCard | Fault> {
    if (!allows(member.grants, atStudySite(), row)) return { code: 'StudySiteForbiddenAccess' };
    if (!allows(member.grants, board === 'conduct' ? MAY_CONDUCT : MAY_CHANGE_CARDS, row))
      return { code: 'NotAllowed' };
    const person = people.get(row.participantId);
    if (!person) return { code: 'NotFound' };
    if (taken.has(keyOf(row))) return { code: 'AlreadyInStudy' };
    if (person.doNotContact) return { code: 'DoNotContact' };
    const unfit = board === 'conduct' && obstacleToEnrolment(await readFacts(sql, row));
    if (unfit) return unfit;
    const place = row.studyId + row.siteId;
    if (!obstacles.has(place)) obstacles.set(place, await findObstacleToRecruiting(sql, row));
    const obstacle = obstacles.get(place);
    if (obstacle) return obstacle;
    const setup = setups.get(row.studyId) ?? (await readBoardSetup(sql, row.studyId));
    setups.set(row.studyId, setup);
    return cardFor(row, setup);
  }

  const cards: NewCard[] = [];
  const errors: AssignmentError[] = [];
  for (const row of rows) {
    const outcome = await judge(row);
    if ('code' in outcome) errors.push(toError(outcome, row, people.get(row.participantId)));
    else {
      cards.push(outcome);
      taken.add(keyOf(row));
    }
  }
  if (cards.length > 0) await insertLeads(sql, cards);
  for (const card of board === 'conduct' ? cards : [])
    card.version = (await stepCard(scope, await lockCard(scope, card), 'enrol')).version;
  if (cards.length >= BULK_FROM) scope.wroteInBulk();
  if (errors.length > 0) {
    const codes = [...new Set(errors.map(({ code }) => code))];
    scope.audit({ action: 'refused', recordType: 'enrolments', details: { codes, rows: errors.length } });
  }
  announce(scope, cards);
  await notifyOfArrivals(scope, board, cards);
  return { data: cards, errors };
}
