import { sql as raw } from 'kysely';
import { COURSE_PROGRESS } from '../learning/progress.ts';
import { todayFor } from '../participants/store.ts';
import { shareOf } from './rows.ts';
import { cards, IS, isColleague, staff, USER_NAME, type View } from './subjects.ts';
import type { Tally } from './tally.ts';

const ROLE = raw`(select name from roles where id = u.role_id)`;
const BY_NAME = raw`u.id::text as key, ${USER_NAME} as label, lower(u.last_name || ' ' || u.first_name) as position, roles.name as role`;
const WITH_ROLE = raw`left join roles on roles.id = u.role_id`;

export const users = (view: View): Tally[] => [
  {
    subjects: staff(view, raw``, ROLE),
    measures: {
      active: raw`u.status = 'active'`,
      invited: raw`u.status = 'invited'`,
      deactivated: raw`u.status = 'deactivated'`,
    },
    tables: {
      roles: {
        key: [raw`u.role_id`],
        rows: raw`select key, name as label, lower(name) as position from totals join roles on id = key::uuid`,
      },
    },
  },
  {
    subjects: cards(view, { where: isColleague(view, raw`e.owner_id`) }),
    measures: { owned: raw`true`, enrolled: IS.enrolled },
    tables: {
      staff: {
        key: [raw`e.owner_id`],
        rows: raw`select ${BY_NAME}, u.status as "userStatus",
            (seen.at at time zone ${view.member.timeZone})::date as "lastActive"
          from users u ${WITH_ROLE} left join user_activity seen on seen.user_id = u.id where ${isColleague(view)}`,
      },
    },
  },
];

/** Courses of the viewer's studies, and those of no study. */
export function lmsCompletion(view: View): Tally[] {
  const studyIds = view.places.map(({ studyId }) => studyId);
  const isInView = raw`u.is_active and (a.study_id is null or a.study_id = any (${studyIds}::uuid[]))`;
  return [
    {
      subjects: staff(view, raw`join (${COURSE_PROGRESS}) a on a.user_id = u.id`, raw`a.course_title`, isInView),
      measures: {
        assigned: raw`true`,
        finished: raw`a.state = 'finished'`,
        inProgress: raw`a.state = 'inProgress'`,
        overdue: raw`a.state <> 'finished' and a.due_on < ${todayFor(view.member)}::date`,
      },
      tables: {
        learners: {
          key: [raw`u.id`],
          rows: raw`select ${BY_NAME}, ${shareOf('finished', raw`assigned`)} as "finishedShare"
            from totals join users u on u.id = totals.key::uuid ${WITH_ROLE}`,
        },
      },
    },
  ];
}
