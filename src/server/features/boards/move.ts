import { sql as raw } from 'kysely';
import type { Card } from '#domain/boards/card.ts';
import {
  CORRECTION_REASONS,
  EVENT_LEADING_TO,
  isCorrection,
  needsScreeningNumber,
  refusalOf,
  ruleFor,
  subjectIdOf,
  type CorrectionReason,
  type EnrolmentEvent,
  type EnrolmentState,
} from '#domain/boards/enrolment.ts';
import { enrolmentLifecycle } from '#machines/lifecycles/enrolment.ts';
import { requirePermission } from '#server/platform/access/member.ts';
import { giveReason } from '#server/platform/audit/events.ts';
import type { Sql } from '#server/platform/database/tables.ts';
import { Problem } from '#server/platform/http/problem.ts';
import type { RequestScope } from '#server/platform/http/route.ts';
import { decide } from '#server/platform/lifecycle.ts';
import { notifyOfArrivals } from '../notifications/raise.ts';
import { AFFECTS_VISITS, followEnrolment } from '../visits/participation.ts';
import { readCard } from './cards.ts';
import { lockCard, requireChangeable, saveCard } from './locked-card.ts';
import type { CardAddress, CardChanges, LockedCard } from './locked-card.ts';
import { requireColumn, requireOption } from './options.ts';

interface Move {
  event: EnrolmentEvent;
  version?: number;
  reason?: string;
  note?: string | null;
}

/** The study site's row is the lock. The highest number is read by a later statement, which sees the last holder's. */
async function nextScreeningNumber(sql: Sql, { studyId, siteId }: LockedCard): Promise<CardChanges> {
  await raw`select from study_sites where study_id = ${studyId} and site_id = ${siteId} for no key update`.execute(sql);
  const { code, next } = await sql
    .selectFrom('sites')
    .select([
      'code',
      raw<number>`(select coalesce(max(screening_number), 0) + 1 from enrolments
        where study_id = ${studyId} and site_id = ${siteId})`.as('next'),
    ])
    .where('id', '=', siteId)
    .executeTakeFirstOrThrow();
  return { screeningNumber: next, subjectId: subjectIdOf(code, next) };
}

/** Sends the event to the lifecycle, and stores the outcome. The caller has checked the permission. */
export async function stepCard(
  scope: RequestScope,
  card: LockedCard,
  event: EnrolmentEvent,
  changes: CardChanges = {},
): Promise<Card> {
  const { sql } = scope;
  const { state, log } = decide(enrolmentLifecycle, {
    recordId: card.cardId,
    studyId: card.studyId,
    siteId: card.siteId,
    from: card.state,
    facts: card,
    event: { type: event },
    explainRefusal: () => refusalOf(card.state, event, card),
  });
  const moved: CardChanges = {
    state,
    previousState: card.state,
    stageEnteredAt: raw`clock_timestamp()`,
    columnId: null,
    notEnrolledReasonId: null,
    notEnrolledNote: null,
    ...changes,
    ...(needsScreeningNumber(state) && !card.subjectId && (await nextScreeningNumber(sql, card))),
  };
  const saved = await saveCard(scope, card, moved, log);
  if (!AFFECTS_VISITS.includes(event)) return saved;
  await followEnrolment(sql, card, event);
  return readCard(scope, card.cardId, card.setup);
}

async function stepAndNotify(...[scope, card, event, changes]: Parameters<typeof stepCard>): Promise<Card> {
  const stepped = await stepCard(scope, card, event, changes);
  if (event === 'enrol') await notifyOfArrivals(scope, 'conduct', [stepped]);
  return stepped;
}

export async function moveCard(scope: RequestScope, address: CardAddress, move: Move): Promise<Card> {
  const { sql, member } = scope;
  const { event, reason = '', note } = move;
  const card = await lockCard(scope, address);
  requirePermission(member, ruleFor(event), card, isCorrection(event) ? undefined : 'CardMoveNotAuthorized');
  const notEnrolledFor = event === 'markNotEnrolled' ? requireOption(card.setup.reason, 'reason', reason) : undefined;
  await requireChangeable(scope, card, move.version);
  const why = isCorrection(event) ? CORRECTION_REASONS[reason as CorrectionReason] : notEnrolledFor?.title;
  if (why) await giveReason(sql, note ? `${why}: ${note}` : why);
  return stepAndNotify(
    scope,
    card,
    event,
    notEnrolledFor && { notEnrolledReasonId: notEnrolledFor.id, notEnrolledNote: note || null },
  );
}

export async function moveToColumn(
  scope: RequestScope,
  address: CardAddress,
  move: { version: number; columnId: string },
): Promise<Card> {
  const card = await lockCard(scope, address);
  await requireChangeable(scope, card, move.version);
  const column = requireColumn(card.setup.column, move.columnId);
  const state = column.belongsTo as EnrolmentState;
  if (state === 'notEnrolled') throw new Problem(409, 'ColumnNeedsReason');
  const columnId = column.kind ? null : column.id;
  if (state !== card.state || columnId === card.columnId)
    return stepAndNotify(scope, card, EVENT_LEADING_TO[state], { columnId });
  return saveCard(scope, card, { columnId, stageEnteredAt: raw`clock_timestamp()` });
}
