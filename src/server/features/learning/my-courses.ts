import { sql as raw } from 'kysely';
import type { MyCourse, MyCoursesQuery } from '#contract/learning.ts';
import { COURSE_STATES } from '#domain/learning/course.ts';
import { dateIn } from '#domain/platform/calendar-date.ts';
import type { Page } from '#domain/platform/paging.ts';
import type { PlatformCourse } from '#server/adapters/learning/moodle.ts';
import type { Scope } from '#server/platform/access/member.ts';
import { pageFrom } from './page-from.ts';

/** The columns of a `MyCourse`, from `course_assignments a` and `courses c`. */
export const MY_COURSE = raw`a.id as course_assignment_id, null as url, c.title as name, a.state as status, a.due_on as due_date,
  c.minutes as length, c.study_id, (select trial_name from studies where id = c.study_id) as study, a.certificate is not null as has_certificate`;

export async function readAssigned({ sql, member }: Scope): Promise<MyCourse[]> {
  const { rows } = await raw<MyCourse>`
    select ${MY_COURSE} from course_assignments a join courses c on c.id = a.course_id
    where a.user_id = ${member.userId} and a.withdrawn_at is null order by a.due_on, c.title, a.id`.execute(sql);
  return rows;
}

/** Kept for the completion report, which would otherwise have to ask the platform about everyone. */
export async function keepPlatformCourses(
  { sql, member }: Scope,
  courses: readonly PlatformCourse[],
): Promise<MyCourse[]> {
  const dated = courses.map((course) => ({
    ...course,
    dueOn: course.endsAt && dateIn(member.timeZone, course.endsAt),
  }));
  await raw`delete from platform_courses
    where user_id = ${member.userId} and external_id <> all (${courses.map(({ externalId }) => externalId)}::bigint[])`.execute(
    sql,
  );
  await raw`
    insert into platform_courses (user_id, external_id, title, state, due_on)
    select distinct on ("externalId") ${member.userId}::uuid, * from json_to_recordset(${JSON.stringify(dated)})
      as course ("externalId" bigint, title text, state text, "dueOn" date)
    on conflict (user_id, external_id) do update set title = excluded.title, state = excluded.state, due_on = excluded.due_on`.execute(
    sql,
  );
  return dated.map(({ url, title, state, dueOn }) => ({
    courseAssignmentId: null,
    url,
    name: title,
    status: state,
    dueDate: dueOn,
    length: null,
    studyId: null,
    study: null,
    hasCertificate: false,
  }));
}

export function pageOfCourses(courses: readonly MyCourse[], query: MyCoursesQuery): Page<MyCourse> {
  const chosen = courses
    .filter(({ status }) => !query.status || status === query.status)
    .filter(({ studyId }) => !query.studyId || !studyId || studyId === query.studyId);
  return pageFrom(
    chosen,
    query,
    ({ name, study }) => `${name} ${study ?? ''}`,
    (course, field) => (field === 'status' ? COURSE_STATES.indexOf(course.status) : course[field]),
  );
}
