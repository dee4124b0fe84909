import { sql as raw } from 'kysely';
import type { Answers } from '#domain/forms/answer.ts';
import { addDays } from '#domain/platform/calendar-date.ts';
import { changeAnswers, submitAnswers } from '../features/submissions/answers.ts';
import { assignForm, type StudyCard } from '../features/submissions/assign.ts';
import { partOf, stepSubmission } from '../features/submissions/locked-submission.ts';
import { openQuery } from '../features/submissions/queries.ts';
import { readAssignment, readSubmission } from '../features/submissions/store.ts';
import type { Scope } from '../platform/access/member.ts';
import type { Random } from './random.ts';
import { insertDemoSignature } from './signatures.ts';

type Card = StudyCard & { age: number; position: number };
type Stage = 'blank' | 'draft' | 'submitted' | 'issue' | 'signed' | 'completed';
const STAGES: Stage[] = ['issue', 'completed', 'submitted', 'signed', 'draft', 'blank'];
const CARDS_PER_COLUMN = 2;

function inventAnswers(random: Random, { age, today }: Card): Record<string, Answers> {
  return {
    'Pre-screening': {
      age,
      diagnosed: true,
      years_diagnosed: random.between(1, 12),
      other_trial: false,
      can_attend: true,
    },
    'Vital signs': {
      measured_on: addDays(today, -random.between(1, 9)),
      height: random.between(155, 190),
      weight: random.between(55, 105),
      systolic: random.between(108, 152),
      diastolic: random.between(64, 94),
      pulse: random.between(56, 92),
    },
    'Medical history': { smoking: 'former', pack_years: random.between(2, 18) },
  };
}

async function fillIn(
  scope: Scope,
  submissionId: string,
  answers: Answers,
  stage: Stage,
  signerId: string,
): Promise<void> {
  const { sql, member } = scope;
  const read = (): ReturnType<typeof readAssignment> => readAssignment(scope, submissionId);
  if (stage === 'blank') return;
  await changeAnswers(scope, await read(), { version: 1, answers });
  if (stage === 'draft') return;
  await submitAnswers(scope, await read());
  if (stage === 'issue')
    await openQuery(scope, await read(), {
      name: Object.keys(answers)[1],
      message: 'This differs from the source document. Please check.',
    });
  if (stage === 'completed')
    await stepSubmission(sql, await read(), 'complete', { completedAt: new Date(), completedBy: member.userId });
  if (stage !== 'signed' && stage !== 'completed') return;
  const submission = await readSubmission(scope, submissionId);
  const { contentHash } = submission;
  const signatureId = await insertDemoSignature(sql, signerId, {
    meaning: 'signSubmission',
    submissionId,
    contentHash,
  });
  // The timeline names whoever the trail does.
  const actAs = (userId: string): Promise<unknown> =>
    raw`select set_config('trialhead.actor', ${userId}, true)`.execute(sql);
  await actAs(signerId);
  await sql
    .insertInto('submissionSignatures')
    .values({ ...partOf(submission), signatureId, contentHash })
    .execute();
  await actAs(member.userId);
}

/** Forms in every state, for the latest few cards of the member's boards. */
export async function seedSubmissions(scope: Scope, investigatorId: string, random: Random): Promise<void> {
  const { sql, member } = scope;
  const forms = await sql.selectFrom('forms').select(['id', 'name', 'studyId']).execute();
  const { rows: cards } = await raw<Card>`
    select * from (
      select e.id as card_id, e.participant_id, e.study_id, e.site_id, e.state, current_date as today, extract(year from age(p.dob))::int as age,
        row_number() over (partition by e.study_id, e.state order by e.stage_entered_at desc, e.id) as position
      from enrolments e join participants p on p.id = e.participant_id join studies s on s.id = e.study_id
      join study_site_staff staff on (staff.study_id, staff.site_id, staff.user_id) = (e.study_id, e.site_id, ${member.userId})
      where e.state in ('screening', 'enrolled') and e.site_id = ${member.grants.homeSiteId} and p.dob is not null
        and not p.restricted_profile and not s.archived
    ) ranked where position <= ${CARDS_PER_COLUMN} order by study_id, state, position`.execute(sql);
  let turn = 0;
  for (const card of cards) {
    for (const [name, answers] of Object.entries(inventAnswers(random, card))) {
      const form = forms.find((one) => one.studyId === card.studyId && one.name === name);
      const isScreening = name === 'Pre-screening';
      if (!form || (!isScreening && card.state !== 'enrolled')) continue;
      const stage = isScreening ? 'submitted' : (STAGES[turn++ % STAGES.length] ?? 'blank');
      const dueOn = isScreening ? null : addDays(card.today, random.between(-3, 6));
      await fillIn(scope, await assignForm(sql, card, { formId: form.id, dueOn }), answers, stage, investigatorId);
    }
  }
}
