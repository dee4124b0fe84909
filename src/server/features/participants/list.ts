import { sql as raw, type RawBuilder } from 'kysely';
import type { ParticipantFilters } from '#domain/participants/filters.ts';
import type { Participant } from '#domain/participants/participant.ts';
import { searchWords } from '#domain/participants/search.ts';
import { readSort, type Page, type Paging } from '#domain/platform/paging.ts';
import { id } from '#domain/platform/values.ts';
import type { Member, Scope } from '#server/platform/access/member.ts';
import { isLocked, ownUnlocks } from './restriction.ts';
import { participantColumns, toParticipants, type ParticipantRow } from './rows.ts';
import { todayFor } from './store.ts';
import { countVisible, maySeeAmongEveryone, maySeeParticipant, maySeeStudySite } from './visibility.ts';

type Fragment = RawBuilder<unknown>;

const SORT_COLUMNS = {
  lastName: 'p.sort_name collate "C"',
  firstName: `split_part(p.sort_name, ' ', 2) collate "C"`,
  dob: 'case when not p.restricted_profile then p.dob end',
  dateAdded: 'p.created_at',
};

/** The people whom the typed text finds, with the few columns that scope and order need. */
function searchResults(member: Member, typed: string): Fragment {
  const participantId = id.safeParse(typed.trim()).data;
  if (participantId) return raw`participants_matching('{}', array[${participantId}::uuid], '{}')`;
  const patterns = searchWords(typed)
    .sort((one, other) => other.length - one.length)
    .map((word) => `%${word}%`);
  return raw`participants_matching(${patterns}::text[], array(
    select e.participant_id from enrolments e where e.subject_id = ${typed.trim().toUpperCase()} and ${maySeeStudySite(member, 'e')}),
    array(select u.participant_id from ${ownUnlocks(member)}))`;
}

/** True of a row of `participants p` that the typed text finds. */
export const matchesSearch = (member: Member, typed: string): RawBuilder<boolean> =>
  raw<boolean>`p.id in (select id from ${searchResults(member, typed)})`;

function* conditionsOf(member: Member, filters: ParticipantFilters): Generator<Fragment> {
  const { studyId, assigned } = filters;
  const enrolled = raw`select from enrolments e where e.participant_id = p.id and ${maySeeStudySite(member, 'e')}`;
  if (filters.participantIds) yield raw`p.id = any (${filters.participantIds}::uuid[])`;
  if (studyId) yield raw`exists (${enrolled} and e.study_id = ${studyId})`;
  if (assigned !== undefined) yield assigned ? raw`exists (${enrolled})` : raw`not exists (${enrolled})`;
  if (filters.homeSiteId) yield raw`p.home_site_id = ${filters.homeSiteId}`;
  if (filters.importBatchId) yield raw`p.import_batch_id = ${filters.importBatchId}`;
  if (filters.restricted !== undefined) yield raw`p.restricted_profile = ${filters.restricted}`;
  if (filters.doNotContact !== undefined) yield raw`p.do_not_contact = ${filters.doNotContact}`;
  const personal = [...personalConditionsOf(member, filters)];
  if (personal.length > 0) yield* [...personal, raw`not ${isLocked(member)}`];
}

function* personalConditionsOf(member: Member, filters: ParticipantFilters): Generator<Fragment> {
  const { condition, minAge, maxAge } = filters;
  const bornBy = (years: number): Fragment =>
    raw`coalesce(p.deceased_on, ${todayFor(member)}::date) - make_interval(years => ${years})`;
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

/** A FROM and a WHERE clause for the filtered people, as `p`. */
function sourceOf(member: Member, filters: ParticipantFilters): Fragment {
  const conditions = [...conditionsOf(member, filters)];
  const search = filters.search?.trim();
  if (search && conditions.length === 0)
    return raw`${searchResults(member, search)} p where ${maySeeParticipant(member)}`;
  if (conditions.length === 0) return raw`participants p where p.deleted_at is null and ${maySeeAmongEveryone(member)}`;
  if (search) conditions.push(matchesSearch(member, search));
  return raw`participants p where ${raw.join([raw`p.deleted_at is null`, maySeeParticipant(member), ...conditions], raw` and `)}`;
}

function orderOf({ sort }: ParticipantFilters): Fragment {
  const { field, direction } = readSort(sort);
  return raw.raw(`${SORT_COLUMNS[field]} ${direction}${field === 'dob' ? ' nulls last' : ''}, p.id ${direction}`);
}

function totalOf(member: Member, filters: ParticipantFilters): Fragment {
  const isFiltered = filters.search?.trim() || [...conditionsOf(member, filters)].length > 0;
  return isFiltered ? raw`(select count(*) from ${sourceOf(member, filters)})` : countVisible(member);
}

async function countParticipants({ sql, member }: Scope, filters: ParticipantFilters): Promise<number> {
  const { rows } = await raw<{ total: number }>`select ${totalOf(member, filters)} as total`.execute(sql);
  return rows[0]?.total ?? 0;
}

export async function findParticipantIds(
  { sql, member }: Scope,
  filters: ParticipantFilters,
  limit: number,
): Promise<string[]> {
  const { rows } = await raw<{ id: string }>`
    select p.id from ${sourceOf(member, filters)} order by ${orderOf(filters)} limit ${limit}`.execute(sql);
  return rows.map((row) => row.id);
}

/** Whole, even if locked. Rows are found by id first, so that a deep page does not build the rows that it skips. */
export async function findParticipants(
  scope: Scope,
  filters: ParticipantFilters,
  { page, size }: Paging,
): Promise<Page<Participant>> {
  const { sql, member } = scope;
  const source = sourceOf(member, filters);
  const order = orderOf(filters);
  // A search is counted as it is sorted, to run it once; a plain list reads a page off an index and counts apart.
  const total = filters.search?.trim() ? raw`count(*) over ()` : totalOf(member, filters);
  const { rows } = await raw<ParticipantRow & { total: number }>`
    select ${participantColumns(member)}, found.total
    from (select p.id, ${total} as total from ${source} order by ${order} limit ${size} offset ${page * size}) found
    join participants p on p.id = found.id order by ${order}`.execute(sql);
  const totalElements = rows[0]?.total ?? (page > 0 ? await countParticipants(scope, filters) : 0);
  return { content: toParticipants(member, rows), totalElements, size };
}
