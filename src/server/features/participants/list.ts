import { sql as raw, type RawBuilder } from 'kysely';
import type { ParticipantFilters } from '#domain/participants/filters.ts';
import type { Participant } from '#domain/participants/participant.ts';
import { searchWords } from '#domain/participants/search.ts';
import { readSort, type Page, type Paging } from '#domain/platform/paging.ts';
import { id } from '#domain/platform/values.ts';
import type { Member, Scope } from '#server/platform/access/member.ts';
import { participantColumns, toParticipants, type ParticipantRow } from './rows.ts';
import { todayFor } from './store.ts';
import { maySeeParticipant, maySeeStudySite } from './visibility.ts';

type Fragment = RawBuilder<unknown>;

const SORT_COLUMNS = {
  lastName: 'p.sort_name',
  firstName: "split_part(p.sort_name, ' ', 2)",
  dob: 'p.dob',
  dateAdded: 'p.created_at',
};

/** True of a row of `participants p` that the typed text finds. */
export function matchesSearch(member: Member, typed: string): RawBuilder<boolean> {
  const participantId = id.safeParse(typed.trim()).data;
  if (participantId) return raw<boolean>`p.id = ${participantId}`;
  const patterns = searchWords(typed).map((word) => `%${word}%`);
  if (patterns.length === 0) return raw<boolean>`false`;
  const longest = patterns.reduce((one, other) => (other.length > one.length ? other : one));
  return raw<boolean>`p.id in (select participants_matching(${longest}, ${patterns}::text[])
    union all select e.participant_id from enrolments e where e.subject_id = ${typed.trim().toUpperCase()} and ${maySeeStudySite(member, 'e')})`;
}

function* conditionsOf(member: Member, filters: ParticipantFilters): Generator<Fragment> {
  const { search, studyId, assigned, condition, minAge, maxAge } = filters;
  const enrolled = raw`select from enrolments e where e.participant_id = p.id and ${maySeeStudySite(member, 'e')}`;
  const bornBy = (years: number): Fragment =>
    raw`coalesce(p.deceased_on, ${todayFor(member)}::date) - make_interval(years => ${years})`;
  yield raw`p.deleted_at is null`;
  yield maySeeParticipant(member);
  if (search?.trim()) yield matchesSearch(member, search);
  if (filters.participantIds) yield raw`p.id = any (${filters.participantIds}::uuid[])`;
  if (studyId) yield raw`exists (${enrolled} and e.study_id = ${studyId})`;
  if (assigned !== undefined) yield assigned ? raw`exists (${enrolled})` : raw`not exists (${enrolled})`;
  if (filters.homeSiteId) yield raw`p.home_site_id = ${filters.homeSiteId}`;
  if (filters.importBatchId) yield raw`p.import_batch_id = ${filters.importBatchId}`;
  if (filters.incomplete !== undefined) yield raw`p.is_complete <> ${filters.incomplete}`;
  if (filters.deceased !== undefined) yield raw`p.deceased = ${filters.deceased}`;
  if (filters.gender) yield raw`p.gender = ${filters.gender}`;
  if (minAge !== undefined) yield raw`p.dob <= ${bornBy(minAge)}`;
  if (maxAge !== undefined) yield raw`p.dob > ${bornBy(maxAge + 1)}`;
  if (filters.tag) yield raw`p.tags ? ${filters.tag}`;
  if (condition) {
    yield raw`exists (select from jsonb_array_elements(p.conditions) c
      where starts_with(c ->> 'code', upper(${condition})) or strpos(lower(c ->> 'displayName'), lower(${condition})) > 0)`;
  }
}

/** Rows are found by id first, so that a deep page does not build the rows that it skips. */
export async function findParticipants(
  { sql, member }: Scope,
  filters: ParticipantFilters,
  { page, size }: Paging,
): Promise<Page<Participant>> {
  const where = raw.join([...conditionsOf(member, filters)], raw` and `);
  const { field, direction } = readSort(filters.sort);
  const order = raw.raw(
    `${SORT_COLUMNS[field]} ${direction}${field === 'dob' ? ' nulls last' : ''}, p.id ${direction}`,
  );
  // A search is counted as it is sorted, to run it once; a plain list reads a page off an index and counts apart.
  const total = filters.search?.trim()
    ? raw`count(*) over ()`
    : raw`(select count(*) from participants p where ${where})`;
  const { rows } = await raw<ParticipantRow & { total: number }>`
    select ${participantColumns(member)}, found.total
    from (select p.id, ${total} as total from participants p where ${where} order by ${order} limit ${size} offset ${page * size}) found
    join participants p on p.id = found.id order by ${order}`.execute(sql);
  const isPastTheEnd = rows.length === 0 && page > 0;
  const counted = isPastTheEnd
    ? (await raw<{ total: number }>`select count(*) as total from participants p where ${where}`.execute(sql)).rows
    : rows;
  return { content: toParticipants(member, rows), totalElements: counted[0]?.total ?? 0, size };
}
