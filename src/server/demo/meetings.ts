import { randomUUID } from 'node:crypto';
import { sql as raw } from 'kysely';
import { addDays } from '#domain/platform/calendar-date.ts';
import { record } from '../features/meetings/store.ts';
import type { StudyCard } from '../features/submissions/assign.ts';
import { answerRequest, findRequest } from '../features/visit-requests/answer.ts';
import { insertRequest } from '../features/visit-requests/own-visits.ts';
import { addUnplanned } from '../features/visits/booking.ts';
import type { Scope } from '../platform/access/member.ts';
import { found } from '../platform/http/problem.ts';

const NOTES = [
  'Could we talk about the diary? I am not sure that I fill it in properly.',
  'I will be away that morning. Any afternoon is fine.',
  'A weekend would suit me best.',
];

/** At each site, for three people who have consented: a call today, and requests that wait or were declined. */
export async function seedMeetings(scope: Scope): Promise<void> {
  const { sql, member } = scope;
  const { rows } = await raw<StudyCard & { turn: number }>`
    select * from (
      select i.card_id, i.participant_id, i.study_id, i.site_id, e.state, (now() at time zone s.time_zone)::date as today,
        row_number() over (partition by i.site_id order by i.created_at) - 1 as turn
      from dct_invites i join enrolments e on e.id = i.card_id join sites s on s.id = i.site_id
      where i.org_id = current_org() and i.state = 'consented'
    ) people where turn < ${NOTES.length}`.execute(sql);
  for (const { turn, ...card } of rows) {
    const day = addDays(card.today, turn * 2);
    const encounterId = await addUnplanned(scope, card, {
      title: 'Check-in by video',
      start: `${day}T09:00`,
      end: `${day}T09:30`,
      contactMethod: 'TELEHEALTH',
      allowDoubleBooking: true,
    });
    if (turn === 0)
      for (const kind of ['joined', 'left'] as const)
        for (const userId of [member.userId, null])
          await record(sql, { ...card, encounterId, isOpen: true }, { kind, userId });
    const requestId = randomUUID();
    await insertRequest(sql, card, {
      requestId,
      encounterId: turn === 1 ? encounterId : null,
      preferredDate: addDays(day, 3),
      partOfDay: turn === 1 ? 'AFTERNOON' : 'ANY',
      contactMethod: 'TELEHEALTH',
      note: NOTES[turn],
    });
    const reply = 'The clinic is closed at weekends. Would a weekday evening do?';
    if (turn === 2) await answerRequest(scope, found(await findRequest(sql, requestId)), { reply });
  }
}
