import { sql as raw } from 'kysely';
import { allows, type StudySite } from '#domain/access/permissions.ts';
import { MAY_CHANGE_CARDS, refusalOf, type EnrolmentEvent } from '#domain/boards/enrolment.ts';
import { settleCards } from '#domain/duplicates/merge.ts';
import { enrolmentLifecycle } from '#machines/lifecycles/enrolment.ts';
import { found, Problem } from '#server/platform/http/problem.ts';
import type { RequestScope } from '#server/platform/http/route.ts';
import { advance } from '#server/platform/lifecycle.ts';
import { announce } from '../boards/announce.ts';
import { stopVisits } from '../visits/participation.ts';
import type { SettledCards } from './undo-notes.ts';

export interface Pair {
  keptId: string;
  otherId: string;
}

async function step(scope: RequestScope, cardId: string, event: EnrolmentEvent): Promise<void> {
  const { sql, member } = scope;
  const card = found(await sql.selectFrom('enrolments').selectAll().where('id', '=', cardId).executeTakeFirst());
  const { studyId, siteId, state: from, previousState, screeningFailure } = card;
  const facts = { incomplete: false, deceased: false, screeningFailure, previousState };
  const state = await advance(sql, enrolmentLifecycle, {
    recordId: cardId,
    studyId,
    siteId,
    from,
    facts,
    event: { type: event },
    explainRefusal: () => refusalOf(from, event, facts),
  });
  await raw`
    update enrolments set state = ${state}, previous_state = ${from}, column_id = null, stage_entered_at = clock_timestamp(), updated_by = ${member.userId},
      not_enrolled_reason_id = (select id from board_options
        where study_id = ${studyId} and list = 'reason' and kind = 'errorInEntry' and ${state === 'notEnrolled'})
    where id = ${cardId}`.execute(sql);
  if (event === 'markNotEnrolled') await stopVisits(sql, cardId);
}

/** Gives one card to each record, in one statement, because they may be changing places. */
async function place(
  scope: RequestScope,
  { keptId, otherId }: Pair,
  cardIds: [kept: string, other: string],
  supersededId: string | null,
): Promise<void> {
  const { rows } = await raw<{ cardId: string; version: number; studyId: string; siteId: string }>`
    update enrolments set participant_id = case when id = ${cardIds[0]} then ${keptId}::uuid else ${otherId}::uuid end,
      is_superseded = id is not distinct from ${supersededId}::uuid, version = version + 1, updated_by = current_actor()
    where id = any (${cardIds}::uuid[]) returning id as card_id, version, study_id, site_id`.execute(scope.sql);
  announce(scope, rows);
}

function requireReach({ member }: RequestScope, cards: readonly StudySite[]): void {
  if (!cards.every((card) => allows(member.grants, MAY_CHANGE_CARDS, card)))
    throw new Problem(409, 'MergeStudyOutOfReach');
}

/** A closed card's forms would leave every screen, yet be exported as another subject's. */
async function requireNoAnswers({ sql }: RequestScope, cardId: string): Promise<void> {
  const { rows } = await raw`select from submissions s join form_answers a on a.submission_id = s.id
    where s.card_id = ${cardId} and s.unassigned_at is null and a.value is not null limit 1`.execute(sql);
  if (rows.length > 0) throw new Problem(409, 'MergeCardHasAnswers');
  const consents = await raw`select from consents where card_id = ${cardId} and state <> 'voided' limit 1`.execute(sql);
  if (consents.rows.length > 0) throw new Problem(409, 'MergeCardHasConsent');
}

/** Where both records are in one study, the kept record gets the card that goes on, and the other card is closed. */
export async function settleSharedStudies(scope: RequestScope, pair: Pair): Promise<SettledCards[]> {
  const cards = await scope.sql
    .selectFrom('enrolments')
    .select(['id', 'participantId', 'studyId', 'siteId', 'state'])
    .where('participantId', 'in', [pair.keptId, pair.otherId])
    .orderBy('id')
    .forUpdate()
    .execute();
  const settled: SettledCards[] = [];
  for (const kept of cards.filter(({ participantId }) => participantId === pair.keptId)) {
    const other = cards.find(({ id, studyId }) => studyId === kept.studyId && id !== kept.id);
    if (!other) continue;
    requireReach(scope, [kept, other]);
    const outcome = settleCards(kept, other);
    if (!outcome) throw new Problem(409, 'MergeBothEnrolled');
    const { winner, loser } = outcome;
    await requireNoAnswers(scope, loser.id);
    const wasClosed = loser.state !== 'notEnrolled';
    if (wasClosed) await step(scope, loser.id, 'markNotEnrolled');
    await place(scope, pair, [winner.id, loser.id], loser.id);
    settled.push({
      studyId: kept.studyId,
      keptCardId: kept.id,
      otherCardId: other.id,
      supersededId: loser.id,
      wasClosed,
    });
  }
  return settled;
}

/** A record has one card in a study, so these always return to their own records, however far they have moved since. */
export async function restoreSharedStudies(
  scope: RequestScope,
  pair: Pair,
  settled: readonly SettledCards[],
): Promise<void> {
  for (const { keptCardId, otherCardId, supersededId, wasClosed } of settled) {
    const cards = await scope.sql
      .selectFrom('enrolments')
      .select(['studyId', 'siteId'])
      .where('id', 'in', [keptCardId, otherCardId])
      .orderBy('id')
      .forUpdate()
      .execute();
    requireReach(scope, cards);
    await place(scope, pair, [keptCardId, otherCardId], null);
    if (wasClosed) await step(scope, supersededId, 'clearNotEnrolled');
  }
}
