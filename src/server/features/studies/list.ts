import { sql as raw, type RawBuilder } from 'kysely';
import type { Study, StudySummary } from '#contract/studies.ts';
import { writeCsv } from '#domain/platform/csv.ts';
import { readSort, type Page } from '#domain/platform/paging.ts';
import type { StudyQuery, StudySortField } from '#domain/studies/filters.ts';
import { stateOf } from '#domain/studies/status.ts';
import type { Scope } from '#server/platform/access/member.ts';
import { isStaffOf } from '../participants/visibility.ts';
import { CONDITION_NAMES, matchesWords } from './search.ts';

type Fragment = RawBuilder<unknown>;

const SEARCHED = raw`trial_name, trial_full_name, trial_id, alternative_trial_id, lead_sponser, principle_investigator,
  array_to_string(study_tags || search_tags || intervention, ' '), ${CONDITION_NAMES}`;

const ORDER: Record<StudySortField, Fragment> = {
  trialName: raw`lower(trial_name)`,
  trialId: raw`lower(trial_id)`,
  status: raw`(archived, status)`,
  phase: raw`phase`,
  enrolled: raw`enrolled`,
  lastUpdate: raw`last_update`,
};

function* conditionsOf({
  search,
  status,
  phase,
  siteId,
  archived,
  showDisabledStudies,
}: StudyQuery): Generator<Fragment> {
  yield raw`deleted_at is null`;
  if (!showDisabledStudies) yield raw`is_active`;
  if (archived !== undefined) yield raw`archived = ${archived}`;
  if (status) yield raw`status = ${status}`;
  if (phase) yield raw`phase = ${phase}`;
  if (siteId) yield raw`id in (select study_id from study_sites where site_id = ${siteId})`;
  if (search?.trim()) yield matchesWords(search, SEARCHED);
}

/** `mine` gives the published studies, and of them the sites, where the member is on the staff. */
async function findStudies<Row extends Study>(
  { sql, member }: Scope,
  query: StudyQuery,
  which: 'mine' | 'all',
  moreColumns: Fragment,
): Promise<Page<Row>> {
  const { page, size, siteId } = query;
  const { field, direction } = readSort(query.sort);
  const studySites = raw`study_sites ss join sites on sites.id = ss.site_id
    where ss.study_id = studies.id and ${which === 'all' ? raw`true` : isStaffOf(member, 'ss')}`;
  const isMine = raw`status <> 'DRAFT' and exists (select from ${studySites} ${siteId ? raw`and ss.site_id = ${siteId}` : raw``})`;
  const where = raw.join([...conditionsOf(query), ...(which === 'mine' ? [isMine] : [])], raw` and `);
  const { rows } = await raw<Row>`
    select id as study_uuid, id as study_id, trial_id, trial_name, trial_full_name, status, phase, no_of_participants, dct_study_enabled,
      archived, is_active, ${moreColumns}
      (select coalesce(json_agg(json_build_object('siteUuid', sites.id, 'siteName', sites.name,
        'timeZone', sites.time_zone, 'state', ss.state) order by sites.name), '[]') from ${studySites}) as site_details_list
    from studies where ${where}
    order by ${ORDER[field]} ${raw.raw(direction)} nulls last, lower(trial_name), id limit ${size} offset ${page * size}`.execute(
    sql,
  );
  const totals = await raw<{ total: number }>`select count(*) as total from studies where ${where}`.execute(sql);
  return {
    content: rows.map((row) => ({ ...row, state: stateOf(row) })),
    totalElements: totals.rows[0]?.total ?? 0,
    size,
  };
}

export const listOwnStudies = (scope: Scope, query: StudyQuery): Promise<Page<Study>> =>
  findStudies(scope, query, 'mine', raw``);

export function summariseStudies(scope: Scope, query: StudyQuery, which: 'mine' | 'all'): Promise<Page<StudySummary>> {
  const cards = raw`select count(*) from enrolments e
    where e.study_id = studies.id ${query.siteId ? raw`and e.site_id = ${query.siteId}` : raw``}`;
  const columns = raw`lead_sponser, principle_investigator, study_tags, status <> 'DRAFT' as is_published,
    coalesce(updated_at, created_at) as last_update, (${cards} and e.state = 'enrolled') as enrolled,
    (${cards} and e.state not in ('enrolled', 'notEnrolled')) as in_progress,`;
  return findStudies(scope, query, which, columns);
}

const EXPORTED = [
  'studyId',
  'trialId',
  'trialName',
  'trialFullName',
  'status',
  'archived',
  'isActive',
  'phase',
  'leadSponser',
  'principleInvestigator',
  'noOfParticipants',
  'enrolled',
  'inProgress',
  'lastUpdate',
] as const;

export const studiesCsv = (studies: readonly StudySummary[]): string =>
  writeCsv([
    [...EXPORTED, 'sites', 'studyTags'],
    ...studies.map((study) => [
      ...EXPORTED.map((field) => String(study[field] ?? '')),
      study.siteDetailsList.map(({ siteName }) => siteName).join('; '),
      study.studyTags.join('; '),
    ]),
  ]);
