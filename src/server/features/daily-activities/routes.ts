import { sql as raw } from 'kysely';
import { getDailyActivities, type DailyPlace } from '#contract/daily-activities.ts';
import { allows, atStudySite, type Rule } from '#domain/access/permissions.ts';
import { MAY_LIST } from '#domain/daily-activities/lists.ts';
import type { Scope } from '#server/platform/access/member.ts';
import { route, type Route } from '#server/platform/http/route.ts';
import { isWhereAllowed } from '../visits/encounter-store.ts';
import { readCalls, readForms, readVisits } from './lists.ts';

const NO_LISTS = {
  todaysVisits: null,
  overdueVisits: null,
  closingWindows: null,
  overdueForms: null,
  openQueries: null,
  callBacks: null,
  newReferrals: null,
};

async function readPlaces({ sql, member }: Scope): Promise<DailyPlace[]> {
  const { rows } = await raw<DailyPlace>`
    select ss.study_id, ss.site_id, study.trial_name as study_name, site.name as site_name, site.time_zone,
      (now() at time zone site.time_zone)::date as today
    from study_sites ss join studies study on study.id = ss.study_id join sites site on site.id = ss.site_id
    where ${isWhereAllowed(member, atStudySite('DAILY_ACTIVITIES:VIEW'), 'ss')}
      and study.deleted_at is null and study.is_active and not study.archived and study.status <> 'DRAFT'
    order by lower(study.trial_name), site.name`.execute(sql);
  return rows;
}

export const dailyActivityRoutes: Route[] = [
  route(getDailyActivities, async (scope, { query }) => {
    const places = await readPlaces(scope);
    const chosen = places.filter(
      ({ studyId, siteId }) => studyId === (query.studyId ?? studyId) && siteId === (query.siteId ?? siteId),
    );
    function whereAllowed<Lists>(
      rule: Rule,
      read: (scope: Scope, places: DailyPlace[]) => Promise<Lists>,
    ): Promise<Lists | undefined> {
      const allowed = chosen.filter((place) => allows(scope.member.grants, rule, place));
      return allowed.length > 0 ? read(scope, allowed) : Promise.resolve(undefined);
    }
    const lists = {
      ...NO_LISTS,
      ...(await whereAllowed(MAY_LIST.visits, readVisits)),
      ...(await whereAllowed(MAY_LIST.forms, readForms)),
      ...(await whereAllowed(MAY_LIST.calls, readCalls)),
    };
    const seen = new Set(Object.values(lists).flatMap((list) => list?.content.map((row) => row.participantId) ?? []));
    if (seen.size > 0) scope.audit({ action: 'list', recordType: 'daily_activities', seenParticipantIds: [...seen] });
    return { places, ...lists };
  }),
];
