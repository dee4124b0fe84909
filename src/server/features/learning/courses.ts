import { sql as raw, type RawBuilder } from 'kysely';
import type * as z from 'zod';
import type { Course, CoursesQuery } from '#contract/courses.ts';
import type { CourseFields, newCourseSchema } from '#domain/learning/course.ts';
import { dateIn } from '#domain/platform/calendar-date.ts';
import type { Page } from '#domain/platform/paging.ts';
import type { Scope } from '#server/platform/access/member.ts';
import { found, invalidInput } from '#server/platform/http/problem.ts';
import { mergeEdit } from '#server/platform/merge-edit.ts';
import { itemChoices, quizChoices, studyChoices } from './choices.ts';
import { pageFrom } from './page-from.ts';

async function readCourses({ sql, member }: Scope, where: RawBuilder<unknown>): Promise<Course[]> {
  const { rows } = await raw<Course>`
    select c.id as course_id, c.version, c.title, c.description, c.minutes, c.study_id, c.item_ids, c.quiz_form_id, c.pass_mark, counts.*,
      (select trial_name from studies where id = c.study_id) as study,
      (select name from forms where id = c.quiz_form_id) as quiz_name,
      (select coalesce(json_agg(json_build_object('id', id, 'name', name)), '[]') from library_items where id = any (c.item_ids)) as items
    from courses c, lateral (
      select count(*) as assigned, count(*) filter (where state = 'finished') as finished,
        count(*) filter (where state <> 'finished' and due_on < ${dateIn(member.timeZone, new Date())}::date) as overdue
      from course_assignments where course_id = c.id and withdrawn_at is null) counts
    where c.deleted_at is null and ${where} order by c.title, c.id`.execute(sql);
  return rows;
}

export const findCourses = async (scope: Scope, query: CoursesQuery): Promise<Page<Course>> =>
  pageFrom(
    await readCourses(scope, raw`true`),
    query,
    ({ title, study }) => `${title} ${study ?? ''}`,
    (course, field) => course[field],
  );

export const readCourse = async (scope: Scope, courseId: string): Promise<Course> =>
  found((await readCourses(scope, raw`c.id = ${courseId}`))[0]);

export async function lockCourse(scope: Scope, courseId: string): Promise<Course> {
  await scope.sql.selectFrom('courses').select('id').where('id', '=', courseId).forNoKeyUpdate().execute();
  return readCourse(scope, courseId);
}

type Content = Pick<CourseFields, 'itemIds' | 'quizFormId'>;

/** Only what is new is checked: a colleague may have added a file that this author cannot read. */
async function requireContent(scope: Scope, studyId: string | null, wanted: Content, had?: Content): Promise<void> {
  const { itemIds, quizFormId } = wanted;
  if (itemIds.length === 0 && !quizFormId) throw invalidInput([{ field: 'itemIds', code: 'CourseEmpty' }]);
  const allowed = new Set([...(had?.itemIds ?? []), ...(await itemChoices(scope, studyId)).map(({ id }) => id)]);
  if (!itemIds.every((id) => allowed.has(id)))
    throw invalidInput([{ field: 'itemIds', code: 'CourseFileUnavailable' }]);
  if (
    quizFormId &&
    quizFormId !== had?.quizFormId &&
    !(await quizChoices(scope.sql, studyId)).some(({ id }) => id === quizFormId)
  )
    throw invalidInput([{ field: 'quizFormId', code: 'CourseQuizUnsuitable' }]);
}

export async function insertCourse(scope: Scope, given: z.infer<typeof newCourseSchema>): Promise<Course> {
  const { studyId = null, itemIds = [], quizFormId = null } = given;
  if (studyId) found((await studyChoices(scope.sql)).find(({ id }) => id === studyId));
  await requireContent(scope, studyId, { itemIds, quizFormId });
  const { id } = await scope.sql.insertInto('courses').values(given).returning('id').executeTakeFirstOrThrow();
  return readCourse(scope, id);
}

export async function editCourse(
  scope: Scope,
  courseId: string,
  version: number,
  edits: Partial<CourseFields>,
): Promise<Course> {
  const course = await lockCourse(scope, courseId);
  const changes = await mergeEdit(scope.sql, courseId, course, version, edits);
  if (Object.keys(changes).length === 0) return course;
  await requireContent(scope, course.studyId, { ...course, ...changes }, course);
  await scope.sql
    .updateTable('courses')
    .set({ ...changes, version: course.version + 1 })
    .where('id', '=', courseId)
    .execute();
  return readCourse(scope, courseId);
}

export async function hideCourse(scope: Scope, courseId: string): Promise<void> {
  await lockCourse(scope, courseId);
  await raw`update courses set deleted_at = now() where id = ${courseId}`.execute(scope.sql);
  await raw`update course_assignments set withdrawn_at = now()
    where course_id = ${courseId} and state <> 'finished' and withdrawn_at is null`.execute(scope.sql);
}
