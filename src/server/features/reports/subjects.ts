import { sql as raw } from 'kysely';
import type { ReportQuery } from '#contract/reports.ts';
import { allows, inOrganisation, type StudySite } from '#domain/access/permissions.ts';
import type { Member } from '#server/platform/access/member.ts';
import { isOnMyBoards } from '../boards/visibility.ts';
import { isLocked } from '../participants/restriction.ts';
import { maySeeParticipant } from '../participants/visibility.ts';
import type { Fragment, Subjects } from './tally.ts';

/** Who asks, for what, and the study sites that this leaves. */
export interface View extends ReportQuery {
  member: Member;
  places: readonly StudySite[];
}

export const inPlaces = ({ places }: Pick<View, 'places'>, alias: string): Fragment => {
  const studyIds = [...new Set(places.map(({ studyId }) => studyId))];
  const atEach = studyIds.map((id) => {
    const siteIds = places.filter(({ studyId }) => studyId === id).map(({ siteId }) => siteId);
    return raw`(${raw.ref(`${alias}.study_id`)} = ${id} and ${raw.ref(`${alias}.site_id`)} = any (${siteIds}::uuid[]))`;
  });
  return raw`(${raw.join([raw`false`, ...atEach], raw` or `)})`;
};

export const inPeriod = ({ from, to }: View, day: Fragment): Fragment =>
  from || to ? raw`${day} between ${from ?? '-infinity'}::date and ${to ?? 'infinity'}::date` : raw`true`;

/** These are about a row of `enrolments e` and its `participations t`. Every report and dashboard counts by them. */
export const IS = {
  candidates: raw`true`,
  screened: raw`e.screening_number is not null`,
  inScreening: raw`e.state = 'screening'`,
  screenFailures: raw`e.screening_failure`,
  enrolled: raw`e.state = 'enrolled'`,
  randomised: raw`t.randomised_on is not null`,
  onStudy: raw`t.state = 'onStudy'`,
  completed: raw`t.state = 'completed'`,
  left: raw`t.state in ('withdrawn', 'lostToFollowUp')`,
};

export const CARDS = raw`enrolments e left join participations t on t.card_id = e.id and t.state <> 'voided'`;
export const ADDED_ON = raw`(e.created_at at time zone added_at.time_zone)::date`;
const WITH_SITE = raw`left join sites added_at on added_at.id = e.site_id`;

const nameOf = (member: Member): Fragment =>
  raw`case when not ${isLocked(member)} then p.first_name || ' ' || p.last_name end`;
/** A locked profile's place in the alphabet would tell of its name. */
const positionOf = (member: Member): Fragment => raw`case when not ${isLocked(member)} then p.sort_name end || p.id`;

/** The cards on the viewer's boards. */
export function cards(view: View, { joins = raw``, where = inPeriod(view, ADDED_ON) } = {}): Subjects {
  const { member } = view;
  return {
    from: raw`${CARDS} ${WITH_SITE} ${joins}`,
    where: raw`not e.is_superseded and ${inPlaces(view, 'e')} and ${where}`,
    list: {
      joins: raw`join participants p on p.id = e.participant_id`,
      columns: raw`${nameOf(member)} as name, e.subject_id as detail, p.id as participant_id, ${positionOf(member)} as position,
        (select trial_name from studies where id = e.study_id) || ' · ' || added_at.name as place,
        json_build_object('cardId', e.id, 'studyId', e.study_id, 'siteId', e.site_id, 'isEnrolled', e.state = 'enrolled') as card`,
      where: isOnMyBoards(member, 'e'),
    },
  };
}

/** Rows of `participants p`, each once, however many studies they are in. */
export function people(view: View, joins: Fragment = raw``, where: Fragment = raw`true`): Subjects {
  const { member, population = 'candidates' } = view;
  const hasCard = raw`exists (
    select from enrolments e ${WITH_SITE} where e.participant_id = p.id and not e.is_superseded and ${inPlaces(view, 'e')}
      and ${population === 'enrolled' ? IS.enrolled : raw`true`} and ${inPeriod(view, ADDED_ON)})`;
  const addedOn = raw`(p.created_at at time zone ${member.timeZone})::date`;
  const inDatabase = raw`p.deleted_at is null and ${maySeeParticipant(member)} and ${inPeriod(view, addedOn)}
    and ${view.siteId ? raw`p.home_site_id = ${view.siteId}` : raw`true`}`;
  const opensProfiles = allows(member.grants, inOrganisation('PARTICIPANTS:VIEW'));
  return {
    from: raw`participants p ${joins}`,
    where: raw`${population === 'database' ? inDatabase : hasCard} and ${where}`,
    list: {
      joins: raw``,
      columns: raw`${nameOf(member)} as name, null as detail, p.id as participant_id, ${positionOf(member)} as position,
        (select name from sites where id = p.home_site_id) as place, null as card`,
      where: raw.lit(opensProfiles),
    },
  };
}

/** Of a user's id: the staff of the viewer's study sites or, for those who administer users, everyone. */
export function isColleague(view: View, userId: Fragment = raw`u.id`): Fragment {
  const seesEveryone =
    !view.studyId &&
    !view.siteId &&
    allows(view.member.grants, inOrganisation('ADMIN_USERS:VIEW', 'ADMIN_LEARNING:VIEW'));
  if (seesEveryone) return raw`${userId} is not null`;
  return raw`${userId} in (select user_id from study_site_staff s where ${inPlaces(view, 's')})`;
}

export const USER_NAME = raw`u.first_name || ' ' || u.last_name`;

export const staff = (view: View, joins: Fragment, detail: Fragment, where: Fragment = raw`true`): Subjects => ({
  from: raw`users u ${joins}`,
  where: raw`${isColleague(view)} and ${where}`,
  list: {
    joins: raw``,
    columns: raw`${USER_NAME} as name, ${detail} as detail, null as participant_id, u.last_name || u.first_name || u.id as position,
      (select name from sites where id = u.home_site_id) as place, null as card`,
    where: raw`true`,
  },
});
