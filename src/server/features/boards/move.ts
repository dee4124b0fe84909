import { sql as raw } from 'kysely';
import type { Card } from '#domain/boards/card.ts';
import {
  CORRECTION_REASONS,
  isCorrection,
  needsScreeningNumber,
  refusalOf,
  ruleFor,
  subjectIdOf,
  type CorrectionReason,
  type EnrolmentEvent,
} from '#domain/boards/enrolment.ts';
import { enrolmentLifecycle } from '#machines/lifecycles/enrolment.ts';
import { requirePermission } from '#server/platform/access/member.ts';
import { giveReason } from '#server/platform/audit/events.ts';
import type { Sql } from '#server/platform/database/tables.ts';
import type { RequestScope } from '#server/platform/http/route.ts';
import { advance } from '#server/platform/lifecycle.ts';
import { notify } from '../notifications/raise.ts';
import { followEnrolment } from '../visits/participation.ts';
import { readCard } from './cards.ts';
import { lockCard, requireChangeable, saveCard } from './locked-card.ts';
import type { CardAddress, CardChanges, LockedCard } from './locked-card.ts';
import { requireOption } from './options.ts';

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

export async function moveCard(scope: RequestScope, address: CardAddress, move: Move): Promise<Card> {
  const { sql, member } = scope;
  const { event, reason = '', note } = move;
  const card = await lockCard(scope, address);
  requirePermission(member, ruleFor(event), card, isCorrection(event) ? undefined : 'CardMoveNotAuthorized');
  const notEnrolledFor = event === 'markNotEnrolled' ? requireOption(card.setup.reason, 'reason', reason) : undefined;
  await requireChangeable(scope, card, move.version);
  const why = isCorrection(event) ? CORRECTION_REASONS[reason as CorrectionReason] : notEnrolledFor?.title;
  if (why) await giveReason(sql, note ? `${why}: ${note}` : why);
  const state = await advance(sql, enrolmentLifecycle, {
    recordId: card.cardId,
    studyId: card.studyId,
    siteId: card.siteId,
    from: card.state,
    facts: card,
    event: { type: event },
    explainRefusal: () => refusalOf(card.state, event, card),
  });
  await saveCard(scope, card, {
    state,
    previousState: card.state,
    stageEnteredAt: raw`clock_timestamp()`,
    notEnrolledReasonId: notEnrolledFor?.id ?? null,
    notEnrolledNote: (notEnrolledFor && note) || null,
    ...(needsScreeningNumber(state) && !card.subjectId && (await nextScreeningNumber(sql, card))),
  });
  await followEnrolment(sql, card, event);
  if (event === 'enrol') await notify(scope, 'PARTICIPANT_ENROLLED', 'eitherBoard', card, { cardId: card.cardId });
  return readCard(scope, card.cardId, card.setup);
}
