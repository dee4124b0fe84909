import { sql as raw } from 'kysely';
import type { DashboardMetrics, Leaderboard } from '#contract/dashboards.ts';
import type { DefaultRoleName } from '#domain/access/default-roles.ts';
import { allows, atStudySite } from '#domain/access/permissions.ts';
import { MAY_SEE_FIGURES } from '#domain/dashboards/rights.ts';
import { STATUS_OF } from '#domain/studies/status.ts';
import { studyFigures, type SiteFigures } from '../reports/figures.ts';
import { readSettings, type Place } from './store.ts';

const INVESTIGATOR: DefaultRoleName = 'Principal Investigator';
const SEES_SITE = atStudySite(...MAY_SEE_FIGURES[1].anyOf);

interface SiteFacts {
  studyId: string;
  siteId: string;
  goal: number | null;
  siteName: string;
  country: string | null;
  principalInvestigator: string | null;
}
type CountedSite = SiteFacts & SiteFigures;

/** The organisation's figures leave out drafts and archived studies. */
async function countSites(place: Place): Promise<{ sites: CountedSite[]; showsAllSites: boolean }> {
  const { sql, member, studyId } = place;
  const { rows } = await raw<SiteFacts>`
    select ss.study_id, ss.site_id, s.no_of_participants as goal, site.name as site_name, site.country,
      coalesce((
        select string_agg(u.first_name || ' ' || u.last_name, ', ' order by u.last_name, u.first_name)
        from study_site_staff staff join users u on u.id = staff.user_id join roles r on r.id = coalesce(staff.role_id, u.role_id)
        where staff.study_id = ss.study_id and staff.site_id = ss.site_id and u.is_active and r.name = ${INVESTIGATOR}
      ), s.principle_investigator) as principal_investigator
    from study_sites ss join studies s on s.id = ss.study_id join sites site on site.id = ss.site_id
    where s.deleted_at is null and ${studyId ? raw`s.id = ${studyId}` : raw`not s.archived and s.status <> ${STATUS_OF.draft}`}
    order by site.name, s.trial_name`.execute(sql);
  const figures = await studyFigures(place, studyId);
  const sites = rows.flatMap((row) => {
    const counted = figures.find((at) => at.studyId === row.studyId && at.siteId === row.siteId);
    return counted && allows(member.grants, SEES_SITE, row) ? [{ ...row, ...counted }] : [];
  });
  return { sites, showsAllSites: sites.length === rows.length };
}

const sum = (numbers: readonly number[]): number => numbers.reduce((total, next) => total + next, 0);

export async function readMetrics(place: Place): Promise<DashboardMetrics> {
  const { metrics, metricsEntry, version } = await readSettings(place);
  const { sites, showsAllSites } = await countSites(place);
  const goals = [...new Map(sites.map(({ studyId, goal }) => [studyId, goal])).values()].filter(
    (goal) => goal !== null,
  );
  const computed = {
    enrollmentGoal: goals.length > 0 ? sum(goals) : null,
    screenedParticipants: sum(sites.map(({ screened }) => screened)),
    participantsInScreening: sum(sites.map(({ inScreening }) => inScreening)),
    enrolledCandidates: sum(sites.map(({ enrolled }) => enrolled)),
    randomizedParticipants: sum(sites.map(({ randomised }) => randomised)),
  };
  return { ...(metrics ?? computed), computed, manualEntry: metricsEntry, showsAllSites, version };
}

/** An investigator's studies at one site make one row. */
function rowsOf(sites: readonly CountedSite[]): Leaderboard['rows'] {
  const rows = new Map<string, Leaderboard['rows'][number]>();
  for (const site of sites) {
    const key = `${site.siteId} ${site.principalInvestigator}`;
    rows.set(key, { ...site, numberRandomized: (rows.get(key)?.numberRandomized ?? 0) + site.randomised });
  }
  return [...rows.values()];
}

export async function readLeaderboard(place: Place): Promise<Leaderboard> {
  const { leaderboard, leaderboardEntry, version } = await readSettings(place);
  const { sites, showsAllSites } = await countSites(place);
  const rows = leaderboard?.map((row) => ({ ...row, siteName: null })) ?? rowsOf(sites);
  return {
    rows: rows.toSorted((one, other) => other.numberRandomized - one.numberRandomized),
    manualEntry: leaderboardEntry,
    showsAllSites,
    version,
  };
}
