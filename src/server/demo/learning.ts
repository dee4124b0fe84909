import { sql as raw } from 'kysely';
import type { FormDefinition } from '#domain/forms/definition.ts';
import { addDays, dateIn } from '#domain/platform/calendar-date.ts';
import { assign, readLearners } from '../features/learning/assign.ts';
import { itemChoices, learnerChoices } from '../features/learning/choices.ts';
import { insertCourse } from '../features/learning/courses.ts';
import { finish, openMaterial } from '../features/learning/coursework.ts';
import type { Scope } from '../platform/access/member.ts';
import { insertApprovedForm } from './forms.ts';

const statement = (
  name: string,
  english: string,
  fr: string,
  correctAnswer: boolean,
): FormDefinition['pages'][number]['elements'][number] => ({
  type: 'boolean',
  name,
  title: { default: english, fr },
  isRequired: true,
  correctAnswer,
});

const QUIZ: FormDefinition = {
  pages: [
    {
      name: 'page1',
      elements: [
        statement(
          'consent_first',
          'Must consent be given before any study procedure?',
          'Le consentement doit-il précéder toute procédure de l’étude?',
          true,
        ),
        statement(
          'needs_reason',
          'Must a participant give a reason to withdraw?',
          'Un participant doit-il justifier son retrait?',
          false,
        ),
        statement(
          'may_erase',
          'May a wrong entry be erased without a trace?',
          'Une saisie erronée peut-elle être effacée sans trace?',
          false,
        ),
      ],
    },
  ],
};
const RIGHT_ANSWERS = { consent_first: true, needs_reason: false, may_erase: false };

/** A course with a quiz for everyone, and a reading for each study that has documents. Staff are at every stage of them. */
export async function seedLearning(scope: Scope, studyIds: readonly string[]): Promise<void> {
  const { sql, member } = scope;
  const actAs = (userId: string): Promise<unknown> =>
    raw`select set_config('trialhead.actor', ${userId}, true)`.execute(sql);
  const { formId } = await insertApprovedForm(scope, {
    name: 'Good clinical practice quiz',
    tags: ['Training'],
    definition: QUIZ,
  });
  const today = dateIn(member.timeZone, new Date());
  for (const [position, studyId] of [null, ...studyIds].entries()) {
    const { rows } = await raw<{ id: string }>`
      select id from library_items where org_id = ${member.orgId} and study_id is not distinct from ${studyId}::uuid and name like '%.pdf'`.execute(
      sql,
    );
    const itemIds = (await itemChoices(scope, studyId))
      .map(({ id }) => id)
      .filter((id) => rows.some((row) => row.id === id))
      .slice(0, 2);
    if (studyId && itemIds.length === 0) continue;
    const { courseId } = await insertCourse(
      scope,
      studyId
        ? {
            title: 'Protocol training',
            description: 'Read these before you see a participant of the study.',
            minutes: 45,
            studyId,
            itemIds,
          }
        : {
            title: 'Good clinical practice refresher',
            description: 'The yearly review of consent and record keeping.',
            minutes: 30,
            itemIds,
            quizFormId: formId,
          },
    );
    const own = await sql.selectFrom('users').select('id').where('orgId', '=', member.orgId).execute();
    const userIds = (await learnerChoices(sql, studyId))
      .map(({ id }) => id)
      .filter((id) => own.some((user) => user.id === id));
    await assign(scope, courseId, userIds, addDays(today, 21 - 12 * position));
    const learners = await readLearners(sql, courseId);
    for (const [index, { courseAssignmentId, userId }] of learners.entries()) {
      const stage = (index + position) % 3;
      const learner = { sql, member: { ...member, userId } };
      await actAs(userId);
      for (const itemId of itemIds.slice(0, stage)) await openMaterial(learner, courseAssignmentId, itemId);
      if (stage === 2) await finish(learner, courseAssignmentId, { answers: RIGHT_ANSWERS });
    }
    await actAs(member.userId);
  }
}
