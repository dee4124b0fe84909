import { sql as raw } from 'kysely';
import type { Answers } from '#domain/forms/answer.ts';
import { changeAnswers, submitAnswers } from '../features/submissions/answers.ts';
import { assignForm, type StudyCard } from '../features/submissions/assign.ts';
import { partOf, stepSubmission } from '../features/submissions/locked-submission.ts';
import { openQuery } from '../features/submissions/queries.ts';
import { readAssignment, readSubmission } from '../features/submissions/store.ts';
import type { Scope } from '../platform/access/member.ts';
import type { Random } from './random.ts';
import { insertDemoSignature } from './signatures.ts';

type Card = StudyCard & { age: number };
type Stage = 'blank' | 'draft' | 'submitted' | 'issue' | 'signed' | 'completed';
const STAGES: Stage[] = [
  'completed',
  'signed',
  'submitted',
  'issue',
  'submitted',
  'completed',
  'submitted',
  'draft',
  'submitted',
  'submitted',
  'blank',
];
const PRESCREENED_PER_STUDY = 3;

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
      measured_on: today,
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

/** Pre-screens the latest few candidates, and takes the forms of completed visits to every state. */
export async function seedSubmissions(scope: Scope, investigatorId: string, random: Random): Promise<void> {
  const { sql, member } = scope;
  const CARD = raw`e.id as card_id, e.participant_id, e.study_id, e.site_id, e.state, coalesce(extract(year from age(p.dob))::int, 50) as age`;
  const { rows: candidates } = await raw<Card & { formId: string }>`
    select * from (
      select ${CARD}, current_date as today, f.id as form_id, row_number() over (partition by e.study_id order by e.stage_entered_at desc, e.id) as position
      from enrolments e join participants p on p.id = e.participant_id join forms f on f.study_id = e.study_id and f.is_screening
      join study_site_staff staff on (staff.study_id, staff.site_id, staff.user_id) = (e.study_id, e.site_id, ${member.userId})
      where e.state = 'screening' and e.site_id = ${member.grants.homeSiteId} and not p.restricted_profile
    ) ranked where position <= ${PRESCREENED_PER_STUDY} order by study_id, position`.execute(sql);
  for (const card of candidates)
    await fillIn(
      scope,
      await assignForm(sql, card, card),
      inventAnswers(random, card)['Pre-screening'] ?? {},
      'submitted',
      investigatorId,
    );
  const { rows: due } = await raw<Card & { submissionId: string; name: string }>`
    select ${CARD}, n.actual_date as today, s.id as submission_id, f.name
    from submissions s join encounters n on n.id = s.visit_id and n.state = 'completed' join forms f on f.id = s.form_id
    join enrolments e on e.id = s.card_id join participants p on p.id = e.participant_id where s.org_id = ${member.orgId} order by s.created_at`.execute(
    sql,
  );
  for (const [turn, form] of due.entries())
    await fillIn(
      scope,
      form.submissionId,
      inventAnswers(random, form)[form.name] ?? {},
      STAGES[turn % STAGES.length] ?? 'blank',
      investigatorId,
    );
}
