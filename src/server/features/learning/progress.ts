import { sql as raw } from 'kysely';

/**
 * A query of `user_id, study_id, course_title, state, due_on`: every live assignment, and the progress last read from the
 * learning platform. A finished course stays on record after the course is deleted. The join is a left one so that
 * a query which reads no title skips it.
 */
export const COURSE_PROGRESS = raw`
  select a.user_id, a.study_id, c.title as course_title, a.state, a.due_on
  from course_assignments a left join courses c on c.id = a.course_id where a.withdrawn_at is null
  union all select user_id, null, title, state, due_on from platform_courses`;
