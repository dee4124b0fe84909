import { sql as raw } from 'kysely';
import { addDays } from '#domain/platform/calendar-date.ts';
import { instantAt } from '#domain/platform/wall-clock.ts';
import { startEntrySubmission } from '../features/diaries/entries.ts';
import { INVITEES, MAY_BE_ASKED, SITE_TODAY } from '../features/messages/invitees.ts';
import type { ProvisionedOrganisation } from '../features/organisation/provision.ts';
import { submitOwnAnswers } from '../features/submissions/answers.ts';
import { assignForm, type StudyCard } from '../features/submissions/assign.ts';
import type { Scope } from '../platform/access/member.ts';
import { DIGITAL_TRIAL_ID } from './digital.ts';
import { DAILY_DIARY, WELL_BEING } from './form-definitions.ts';
import { insertApprovedForm } from './forms.ts';
import type { Random } from './random.ts';

const PAST_DAYS = 6;
const MAX_PEOPLE = 12;

/** The last days of a daily diary, and a form that waits for some. The running server opens today's periods. */
export async function seedDiaries(scope: Scope, { studyIds }: ProvisionedOrganisation, random: Random): Promise<void> {
  const { sql, member } = scope;
  const studyId = studyIds[DIGITAL_TRIAL_ID];
  if (!studyId) return;
  const add = (
    name: string,
    formType: 'EPRO' | 'PARTICIPANT_ASSIGNED',
    definition = WELL_BEING,
  ): ReturnType<typeof insertApprovedForm> => insertApprovedForm(scope, { name, formType, studyId, definition });
  const { formId, formVersionId } = await add('Daily diary', 'EPRO', DAILY_DIARY);
  const questionnaire = await add('Your health', 'PARTICIPANT_ASSIGNED');
  await add('Weekly check-in', 'EPRO');
  const { id: diaryId } = await sql
    .insertInto('diaries')
    .values({ studyId, formId, frequency: 'DAILY', startsAtStep: 'ENROLMENT', periods: null })
    .returning('id')
    .executeTakeFirstOrThrow();
  const { rows } = await raw<StudyCard & { timeZone: string; days: number }>`
    select e.id as card_id, e.participant_id, e.study_id, e.site_id, e.state, site.time_zone, ${SITE_TODAY} as today,
      least(${PAST_DAYS}, ${SITE_TODAY} - (select max(enrolled_on) from participations where card_id = e.id)) as days
    from ${INVITEES} where e.study_id = ${studyId} and e.state = 'enrolled' and ${MAY_BE_ASKED}
    order by e.created_at limit ${MAX_PEOPLE}`.execute(sql);
  for (const card of rows.filter((_, index) => index % 2 === 0))
    await assignForm(sql, card, { formId: questionnaire.formId, dueOn: addDays(card.today, 5) });

  // The entries are the participants' own, and no member of staff's.
  await raw`select set_config('trialhead.actor', '', true), set_config('trialhead.correlation', 'participant:demo', true)`.execute(
    sql,
  );
  for (const [index, { cardId, participantId, siteId, timeZone, today, days }] of rows.entries()) {
    for (let number = 1; number <= days; number++) {
      const day = addDays(today, number - days - 1);
      const { id } = await sql
        .insertInto('diaryEntries')
        .values({
          cardId,
          participantId,
          studyId,
          siteId,
          diaryId,
          formVersionId,
          number,
          opensOn: day,
          closesOn: day,
          status: 'missed',
        })
        .returning('id')
        .executeTakeFirstOrThrow();
      if (random.next() < (index % 4 === 1 ? 0.5 : 0.08)) continue;
      const isLate = number < days && random.next() < 0.08;
      const answers = {
        took_dose: random.next() < 0.9,
        hours_slept: 5 + Math.floor(random.next() * 8) / 2,
        feeling: random.next() < 0.7 ? 'same' : 'better',
      };
      const at = instantAt(timeZone, isLate ? `${addDays(day, 1)}T07:40` : `${day}T19:${10 + index}`);
      await submitOwnAnswers(sql, await startEntrySubmission(sql, id, isLate ? 'late' : 'submitted'), answers, at);
    }
  }
  await raw`select set_config('trialhead.actor', ${member.userId}, true), set_config('trialhead.correlation', '', true)`.execute(
    sql,
  );
}
