import { sql as raw } from 'kysely';
import type { StudySite } from '#domain/access/permissions.ts';
import { project, RATE_DAYS, type Projection } from '#domain/reports/projection.ts';
import type { Scope } from '#server/platform/access/member.ts';
import { found } from '#server/platform/http/problem.ts';
import { todayFor } from '../participants/store.ts';
import { CARDS, inPlaces, IS } from './subjects.ts';

const FIGURES = ['candidates', 'screened', 'inScreening', 'enrolled', 'randomised'] as const;
export type SiteFigures = StudySite & Record<(typeof FIGURES)[number], number>;

/** For each study site where the caller is on the staff, counted as the reports count. */
export async function studyFigures({ sql, member }: Scope, studyId?: string): Promise<SiteFigures[]> {
  const places = member.grants.studySites.filter((place) => place.studyId === (studyId ?? place.studyId));
  const { rows } = await raw<SiteFigures>`
    select e.study_id, e.site_id, ${raw.join(FIGURES.map((name) => raw`count(*) filter (where ${IS[name]}) as ${raw.ref(name)}`))}
    from ${CARDS} where not e.is_superseded and ${inPlaces({ places }, 'e')} group by 1, 2`.execute(sql);
  const none = { candidates: 0, screened: 0, inScreening: 0, enrolled: 0, randomised: 0 };
  return places.map(
    (place) =>
      rows.find((row) => row.studyId === place.studyId && row.siteId === place.siteId) ?? {
        ...none,
        studyId: place.studyId,
        siteId: place.siteId,
      },
  );
}

/** Of the whole study, whose count of enrolled people the portfolio shows to all its staff. */
export async function readProjection({ sql, member }: Scope, studyId: string, sitesShown: number): Promise<Projection> {
  const today = todayFor(member);
  const { rows } = await raw<Omit<Parameters<typeof project>[0], 'today'> & { sites: number }>`
    select (select no_of_participants from studies where id = ${studyId}) as goal, (select count(*) from study_sites where study_id = ${studyId}) as sites,
      count(*) as enrolled, count(*) filter (where enrolled_on > ${today}::date - ${raw.lit(RATE_DAYS)}) as recent,
      ${today}::date - min(enrolled_on) + 1 as days_enrolling
    from participations where study_id = ${studyId} and state <> 'voided'`.execute(sql);
  const { sites, ...progress } = found(rows[0]);
  return { ...project({ ...progress, today }), showsAllSites: sitesShown === sites };
}
