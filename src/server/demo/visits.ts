import { sql as raw } from 'kysely';
import type { NewVisit } from '#contract/visits.ts';
import { addDays } from '#domain/platform/calendar-date.ts';
import { daysBetween } from '#domain/platform/wall-clock.ts';
import type { StudyCard } from '../features/submissions/assign.ts';
import { addUnplanned, book } from '../features/visits/booking.ts';
import { addVisits } from '../features/visits/edit-plan.ts';
import { findEncounters, readEncounter, type EncounterRow } from '../features/visits/encounter-store.ts';
import { readParticipation } from '../features/visits/participation-store.ts';
import { endParticipation, startParticipations } from '../features/visits/participation.ts';
import { addVisitForm } from '../features/visits/plan-forms.ts';
import { readPlan } from '../features/visits/plan-store.ts';
import { randomise } from '../features/visits/randomisation.ts';
import { refreshSchedules } from '../features/visits/refresh.ts';
import { changeStatus } from '../features/visits/status.ts';
import type { Scope } from '../platform/access/member.ts';
import { found } from '../platform/http/problem.ts';
import type { Random } from './random.ts';

const visit = (name: string, dayFrom: number, window: number, more: Partial<NewVisit> = {}): NewVisit => ({
  name,
  visitType: 'IN_CLINIC',
  dayFrom,
  windowBefore: window,
  windowAfter: window,
  ...more,
});

const PLAN = [
  visit('Baseline', 0, 0, {
    isBaseline: true,
    tags: ['Fasting'],
    info: 'Ask the participant to bring their medication.',
  }),
  visit('Week 2 call', 14, 2, { visitType: 'TELEPHONE' }),
  visit('Week 4', 28, 3),
  visit('Week 12', 84, 7, { tags: ['Fasting'] }),
  visit('Week 24', 168, 7),
];
const FORMS_AT: Record<string, string[]> = {
  Baseline: ['Medical history', 'Vital signs'],
  'Week 4': ['Vital signs'],
  'Week 12': ['Vital signs'],
  'Week 24': ['Vital signs'],
};
/** At each study site, the latest few get a history, which is slow to make. */
const FOLLOWED_PER_SITE = 6;
/** Days since the baseline, chosen so that today has visits, closing windows and an overdue one. */
const DAYS_ON_STUDY = [28, 15, 90, 34, 0, 5];
const BOOKED_AHEAD_DAYS = 10;

type Card = StudyCard & { position: number; staffId: string };

function hourOn(date: string, { staffId }: Card, random: Random): Parameters<typeof book>[2] {
  const hour = random.between(8, 15);
  const at = (time: number): string => `${date}T${String(time).padStart(2, '0')}:00`;
  return { start: at(hour), end: at(hour + 1), staffId, allowDoubleBooking: true };
}

async function liveThrough(scope: Scope, card: Card, encounter: EncounterRow, random: Random): Promise<void> {
  const { targetDate, latestDate, name } = encounter;
  if (!targetDate || !latestDate) return;
  const daysAway = daysBetween(card.today, targetDate);
  if (daysAway > BOOKED_AHEAD_DAYS || (daysAway < 0 && daysAway > -7 && !encounter.isBaseline)) return;
  if (daysAway >= 0) return book(scope, encounter, hourOn(targetDate, card, random));
  if (name === 'Week 2 call' && card.position === 4) return changeStatus(scope, encounter, { event: 'miss' });
  const isLate = name === 'Week 4' && card.position === 3;
  const outcome = isLate
    ? { actualDate: addDays(latestDate, 2), deviationReason: 'The clinic was closed by a storm.' }
    : { actualDate: targetDate };
  return changeStatus(scope, encounter, { event: 'complete', ...outcome });
}

async function follow(scope: Scope, card: Card, groupIds: string[], random: Random): Promise<void> {
  const { sql } = scope;
  const { cardId, studyId, position, today } = card;
  const baselineDate = addDays(today, -(DAYS_ON_STUDY[position - 1] ?? 0));
  await raw`update participations set baseline_date = ${baselineDate}, enrolled_on = least(enrolled_on, ${baselineDate}) where card_id = ${cardId}`.execute(
    sql,
  );
  await refreshSchedules(sql, studyId, cardId);
  for (const { encounterId } of await findEncounters(scope, raw`n.card_id = ${cardId}`))
    await liveThrough(scope, card, await readEncounter(scope, encounterId), random);
  const person = found(await readParticipation(sql, cardId));
  await randomise(sql, person, {
    randomisedOn: baselineDate,
    randomisationNumber: `R${random.fill('99999')}${position}`,
    groupId: random.pick(groupIds),
  });
  if (position === FOLLOWED_PER_SITE)
    await endParticipation(sql, person, 'withdraw', today, 'Moved out of the province.');
}

/** Gives each study a plan and groups, and some of its people a history, bookings and a deviation. */
export async function seedVisits(scope: Scope, studyIds: string[], random: Random): Promise<void> {
  const { sql } = scope;
  const forms = await sql.selectFrom('forms').select(['id', 'name', 'studyId']).execute();
  for (const studyId of studyIds) {
    await addVisits(scope, studyId, PLAN);
    for (const planned of await readPlan(sql, studyId))
      for (const form of forms.filter((one) => one.studyId === studyId && FORMS_AT[planned.name]?.includes(one.name)))
        await addVisitForm(sql, planned, { formId: form.id });
    const groups = await sql
      .insertInto('studyGroups')
      .values(['Arm A', 'Arm B'].map((name) => ({ studyId, name })))
      .returning('id')
      .execute();
    await startParticipations(sql, studyId);
    const { rows: cards } = await raw<Card>`
      select * from (
        select e.id as card_id, e.participant_id, e.study_id, e.site_id, e.state, (now() at time zone s.time_zone)::date as today,
          row_number() over (partition by e.site_id, e.state order by e.stage_entered_at, e.id)::int as position,
          (select user_id from study_site_staff t join users u on u.id = t.user_id join roles r on r.id = u.role_id
            where t.study_id = e.study_id and t.site_id = e.site_id and u.is_active order by r.name = 'Coordinator' desc, u.email limit 1) as staff_id
        from enrolments e join participants p on p.id = e.participant_id join sites s on s.id = e.site_id
        where e.study_id = ${studyId} and e.state in ('screening', 'enrolled') and not p.deceased and not p.restricted_profile
          and e.site_id in (select site_id from study_site_staff where study_id = e.study_id and user_id = ${scope.member.userId})
      ) ranked where position <= case when state = 'enrolled' then ${FOLLOWED_PER_SITE} else 2 end order by site_id, state, position`.execute(
      sql,
    );
    for (const card of cards) {
      if (card.state === 'enrolled')
        await follow(
          scope,
          card,
          groups.map(({ id }) => id),
          random,
        );
      else
        await addUnplanned(scope, card, {
          title: 'Screening visit',
          ...hourOn(addDays(card.today, random.between(0, 6)), card, random),
        });
    }
  }
}
