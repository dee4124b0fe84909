import { sql as raw } from 'kysely';
import type { Learner } from '#contract/courses.ts';
import { courseAssignmentLifecycle } from '#machines/lifecycles/course-assignment.ts';
import type { Scope } from '#server/platform/access/member.ts';
import type { Sql } from '#server/platform/database/tables.ts';
import { found, invalidInput, Problem } from '#server/platform/http/problem.ts';
import { CREATION, recordTransitions } from '#server/platform/lifecycle.ts';
import { learnerChoices } from './choices.ts';
import { lockCourse } from './courses.ts';

export async function readLearners(sql: Sql, courseId: string): Promise<Learner[]> {
  const { rows } = await raw<Learner>`
    select a.id as course_assignment_id, a.user_id, u.first_name || ' ' || u.last_name as name, a.state as status, a.due_on as due_date,
      a.certificate ->> 'finishedOn' as finished_on,
      (select score from quiz_attempts where assignment_id = a.id order by created_at desc limit 1) as score
    from course_assignments a join users u on u.id = a.user_id
    where a.course_id = ${courseId} and a.withdrawn_at is null order by name, a.id`.execute(sql);
  return rows;
}

/** Answers with the ids of the assignments that are new. */
export async function assign(
  scope: Scope,
  courseId: string,
  userIds: string[],
  dueDate: string | null,
): Promise<string[]> {
  const { sql } = scope;
  const { studyId } = await lockCourse(scope, courseId);
  const eligible = new Set((await learnerChoices(sql, studyId)).map(({ id }) => id));
  if (!userIds.every((id) => eligible.has(id)))
    throw invalidInput([{ field: 'userIds', code: 'CourseLearnerUnknown' }]);
  if (dueDate) {
    await raw`update course_assignments set due_on = ${dueDate}
      where course_id = ${courseId} and user_id = any (${userIds}::uuid[]) and state <> 'finished' and withdrawn_at is null`.execute(
      sql,
    );
  }
  const { rows } = await raw<{ id: string }>`
    insert into course_assignments (course_id, study_id, user_id, due_on)
    select ${courseId}::uuid, ${studyId}::uuid, unnest(${userIds}::uuid[]), ${dueDate}::date on conflict do nothing returning id`.execute(
    sql,
  );
  await recordTransitions(
    sql,
    courseAssignmentLifecycle,
    rows.map(({ id }) => ({ ...CREATION, recordId: id, studyId: studyId ?? undefined, to: 'ready' })),
  );
  return rows.map(({ id }) => id);
}

export async function withdraw(sql: Sql, assignmentId: string): Promise<void> {
  const { state } = found(
    await sql
      .selectFrom('courseAssignments')
      .select('state')
      .where('id', '=', assignmentId)
      .forNoKeyUpdate()
      .executeTakeFirst(),
  );
  if (state === 'finished') throw new Problem(409, 'CourseAlreadyFinished');
  await raw`update course_assignments set withdrawn_at = now() where id = ${assignmentId} and withdrawn_at is null`.execute(
    sql,
  );
}
