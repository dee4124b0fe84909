import { sql as raw } from 'kysely';
import { methodOf, spanOf, type Booking } from '#domain/visits/encounter.ts';
import { MAX_UNPLANNED_VISITS } from '#domain/visits/limits.ts';
import { visitStatusLifecycle } from '#machines/lifecycles/visit-status.ts';
import type { Scope } from '#server/platform/access/member.ts';
import type { Sql } from '#server/platform/database/tables.ts';
import { invalidInput, Problem } from '#server/platform/http/problem.ts';
import { CREATION, recordTransitions } from '#server/platform/lifecycle.ts';
import type { StudyCard } from '../submissions/assign.ts';
import { userName } from '../submissions/assignments.ts';
import { answerByBooking, type Answerer } from '../visit-requests/answer.ts';
import { requireBaselineMovable } from './baseline.ts';
import { readEncounter, type EncounterRow } from './encounter-store.ts';
import { settleDeviation, stepEncounter, withdrawDeviation } from './locked-encounter.ts';
import { saveParticipation } from './participation-store.ts';
import { refreshSchedules } from './refresh.ts';
import { settleVisitForms } from './visit-forms.ts';

export const NO_BOOKING = { bookedDate: null, startsAt: null, endsAt: null, staffId: null };

async function requireStaff(sql: Sql, { studyId, siteId }: EncounterRow, staffId: string): Promise<void> {
  const { rows } = await raw`select from study_site_staff s join users u on u.id = s.user_id and u.is_active
    where s.study_id = ${studyId} and s.site_id = ${siteId} and s.user_id = ${staffId}`.execute(sql);
  if (rows.length === 0) throw invalidInput([{ field: 'staffId', code: 'BookingStaffUnknown' }]);
}

/** It looks across studies, so it names only the one who is busy. */
async function requireFree(
  sql: Sql,
  encounter: EncounterRow,
  staffId: string | null,
  span: { startsAt: Date; endsAt: Date },
): Promise<void> {
  const { rows } = await raw<{ staffName: string | null }>`
    select case when n.staff_id = ${staffId} then ${userName('n.staff_id')} end as staff_name from encounters n
    where (n.staff_id = ${staffId} or n.participant_id = ${encounter.participantId}) and n.id <> ${encounter.encounterId}
      and not exists (select from participants p where p.id = n.participant_id and p.deceased and not p.restricted_profile)
      and n.state = 'scheduled' and n.starts_at < ${span.endsAt} and n.ends_at > ${span.startsAt} limit 1`.execute(sql);
  if (rows[0]) throw new Problem(409, 'DoubleBooked', { name: rows[0].staffName ?? encounter.participantName ?? '' });
}

/** The encounter must be locked. What the booking leaves out stays as it was. */
export async function book(scope: Scope & Answerer, encounter: EncounterRow, booking: Booking): Promise<void> {
  const { sql } = scope;
  const { encounterId, cardId, studyId } = encounter;
  const { staffId = encounter.staffId, note = encounter.note } = booking;
  const span = spanOf(encounter.timeZone, booking);
  if ('code' in span) throw invalidInput([span]);
  if (encounter.hasLeft) throw new Problem(409, 'NotOnStudy');
  if (encounter.isDeceased) throw new Problem(409, 'BookingDeceased');
  if (staffId && staffId !== encounter.staffId) await requireStaff(sql, encounter, staffId);
  const bookedDate = booking.start.slice(0, 10);
  await requireBaselineMovable(sql, encounter, bookedDate);
  const contactMethod = booking.contactMethod ?? encounter.contactMethod ?? methodOf(encounter.visitType);
  await stepEncounter(sql, encounter, 'schedule', { ...span, bookedDate, staffId, contactMethod, note: note || null });
  await settleDeviation(sql, encounter, 'booked', bookedDate, booking.deviationReason);
  if (!booking.allowDoubleBooking) await requireFree(sql, encounter, staffId, span);
  if (encounter.isBaseline) await saveParticipation(sql, cardId, { baselineDate: bookedDate });
  await refreshSchedules(sql, studyId, cardId);
  await settleVisitForms(sql, encounterId, true);
  await answerByBooking(scope, encounter, booking);
}

/** The card must be locked. Answers with the new encounter's id. */
export async function addUnplanned(
  scope: Scope & Answerer,
  card: StudyCard,
  { title, ...booking }: Booking & { title: string },
): Promise<string> {
  const { sql } = scope;
  const { cardId, participantId, studyId, siteId } = card;
  const earlier = await sql
    .selectFrom('encounters')
    .select('id')
    .where('cardId', '=', cardId)
    .where('visitId', 'is', null)
    .execute();
  if (earlier.length >= MAX_UNPLANNED_VISITS)
    throw new Problem(422, 'TooManyEncounters', { max: MAX_UNPLANNED_VISITS });
  const { id } = await sql
    .insertInto('encounters')
    .values({ cardId, participantId, studyId, siteId, title, state: 'unscheduled' })
    .returning('id')
    .executeTakeFirstOrThrow();
  await recordTransitions(sql, visitStatusLifecycle, [
    { ...CREATION, recordId: id, studyId, siteId, to: 'unscheduled' },
  ]);
  await book(scope, await readEncounter(scope, id), booking);
  return id;
}

export async function cancelBooking({ sql }: Scope, encounter: EncounterRow): Promise<void> {
  const { encounterId, visitId, targetDate, state, bookedDate } = encounter;
  if (!visitId) return stepEncounter(sql, encounter, 'cancel');
  if (state !== 'scheduled' || !bookedDate) throw new Problem(409, 'VisitStepNotAllowed');
  await stepEncounter(sql, encounter, targetDate ? 'schedule' : 'clearDate', NO_BOOKING);
  await withdrawDeviation(sql, encounterId);
  await settleVisitForms(sql, encounterId, false);
}
