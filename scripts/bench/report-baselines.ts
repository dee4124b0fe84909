// Each report's counts by the shortest way, for an administrator who sees every study site.
// $1 is the organisation, and $2 a study. `n` is the first count of the report's first table.

const LIVE = 'e.org_id = $1 and not e.is_superseded';
const CARDS = `enrolments e left join participations t on t.card_id = e.id and t.state <> 'voided'`;
const ENROLLED = `count(*) filter (where e.state = 'enrolled') as enrolled`;
const HAS_CARD = `exists (select from enrolments e where e.participant_id = p.id and ${LIVE})`;
const LEFT = `t.state in ('withdrawn', 'lostToFollowUp')`;
const BIRTH_DATES = `array(select (current_date - make_interval(years => age))::date from unnest('{80,70,60,50,40,30,18}'::int[]) age)`;

export const REPORT_BASELINES: Record<string, string> = {
  recruitment: `
    select e.state, e.previous_state, e.screening_number is null as is_unscreened, t.state as standing,
      date_trunc('week', t.enrolled_on::timestamp)::date as week, count(*) as n
    from ${CARDS} where ${LIVE} and e.study_id = $2 group by 1, 2, 3, 4, 5`,
  portfolio: `
    select s.trial_name, s.trial_id, s.status, s.no_of_participants, counted.* from studies s join (
      select e.study_id, count(*) as n, count(e.screening_number) as screened, ${ENROLLED}, count(t.randomised_on) as randomised,
        count(*) filter (where t.state = 'completed') as completed
      from ${CARDS} where ${LIVE} group by 1) counted on counted.study_id = s.id`,
  study: `
    select e.state, e.not_enrolled_reason_id as id, t.state as standing, count(*) as n
    from ${CARDS} where ${LIVE} and e.study_id = $2 group by 1, 2, 3
    union all select state, visit_id, count(*)::text, 0 from encounters where study_id = $2 and visit_id is not null group by 1, 2`,
  demographics: `
    select p.restricted_profile, p.deceased, width_bucket(p.dob, ${BIRTH_DATES}) as band, p.gender, p.clinical_sex, count(*) as n
    from participants p where ${HAS_CARD} group by 1, 2, 3, 4, 5`,
  enrolment: `
    select date_trunc('month', e.created_at at time zone s.time_zone) as added, date_trunc('month', t.enrolled_on::timestamp) as enrolled,
      date_trunc('month', case when ${LEFT} then t.ended_on end::timestamp) as ended, count(*) as n
    from ${CARDS} join sites s on s.id = e.site_id where ${LIVE} and e.study_id = $2 group by 1, 2, 3`,
  'recruitment-source': `
    select (select title from board_options where id = e.source_id), count(*) as n, count(e.screening_number) as screened, ${ENROLLED}
    from enrolments e where ${LIVE} group by e.source_id`,
  'lms-completion': `
    select u.first_name, u.last_name, count(*) as n, count(*) filter (where a.state = 'finished') as finished,
      count(*) filter (where a.state = 'inProgress') as started, count(*) filter (where a.state <> 'finished' and a.due_on < current_date) as overdue
    from (select user_id, state, due_on from course_assignments where withdrawn_at is null union all select user_id, state, due_on from platform_courses) a
    join users u on u.id = a.user_id where u.org_id = $1 and u.is_active group by u.id`,
  'site-status': `
    select (select name from sites where id = e.site_id), (select trial_name from studies where id = e.study_id), count(*) as n,
      count(*) filter (where e.state = 'screening') as screening, count(*) filter (where e.screening_failure) as failed, ${ENROLLED},
      count(*) filter (where t.state = 'onStudy') as on_study, count(*) filter (where ${LEFT}) as ended
    from ${CARDS} where ${LIVE} group by e.study_id, e.site_id`,
  users: `
    select u.first_name, u.last_name, u.status, (u.status = 'active')::int as n, r.name, a.at, owned.* from users u join roles r on r.id = u.role_id
    left join user_activity a on a.user_id = u.id
    left join (select owner_id, count(*), ${ENROLLED} from enrolments e where ${LIVE} and owner_id is not null group by 1) owned on owned.owner_id = u.id
    where u.org_id = $1`,
  'top-conditions': `
    select coalesce(c ->> 'code', lower(c ->> 'displayName')), min(c ->> 'displayName' collate "C"), count(*) as n
    from participants p, jsonb_array_elements(p.conditions) c where not p.restricted_profile and ${HAS_CARD} group by 1 order by n desc limit 10`,
};
