import { sql as raw, type RawBuilder } from 'kysely';
import { readSort, type Page, type Paging } from '#domain/platform/paging.ts';
import { foldText } from '#domain/platform/text.ts';
import type { User, UserFilters } from '#domain/users/user.ts';
import type { Sql } from '#server/platform/database/tables.ts';
import { found } from '#server/platform/http/problem.ts';

type Fragment = RawBuilder<unknown>;

/** Without case or accents. An organisation's staff are few enough to be read without an index. */
const folded = (column: string): string =>
  `lower(regexp_replace(normalize(${column}, nfkd), '[\\u0300-\\u036f]', '', 'g'))`;

const SORT_COLUMNS = {
  lastName: folded(`u.last_name || ' ' || u.first_name`),
  firstName: folded(`u.first_name || ' ' || u.last_name`),
  email: 'u.email',
  roleName: folded('r.name'),
  status: 'u.status',
  lastActive: 'a.at',
};

const SOURCE = raw`users u join roles r on r.id = u.role_id left join sites s on s.id = u.home_site_id
  left join user_activity a on a.user_id = u.id`;

const COLUMNS = raw`u.id as user_id, u.id as uid, u.first_name, u.last_name, u.email, u.phone, u.role_id, r.name as role_name,
  u.lms_role, u.home_site_id, s.name as home_site_name, u.status, u.has_joined, a.at as last_active, u.version,
  (select max(expires_at) from account_links l
    where l.user_id = u.id and u.status = 'invited' and l.withdrawn_at is null) as invitation_expires_at,
  (select coalesce(json_agg(json_build_object('studyId', study_id, 'siteId', site_id) order by study_id, site_id), '[]')
    from study_site_staff where user_id = u.id) as study_sites`;

function* conditionsOf({ search = '', status, roleId, homeSiteId }: UserFilters): Generator<Fragment> {
  yield raw`true`;
  if (status) yield raw`u.status = ${status}`;
  if (roleId) yield raw`u.role_id = ${roleId}`;
  if (homeSiteId) yield raw`u.home_site_id = ${homeSiteId}`;
  const text = raw.raw(folded(`concat_ws(' ', u.first_name, u.last_name, u.email)`));
  for (const word of search.split(/[\s,]+/).filter(Boolean))
    yield raw`(strpos(${text}, ${foldText(word)}) > 0 or strpos(${text}, lower(${word})) > 0)`;
}

export async function findUsers(sql: Sql, filters: UserFilters, { page, size }: Paging): Promise<Page<User>> {
  const { field, direction } = readSort(filters.sort);
  const matching = raw`${SOURCE} where ${raw.join([...conditionsOf(filters)], raw` and `)}`;
  const order = raw.raw(`${SORT_COLUMNS[field]} ${direction} nulls last, u.id`);
  const { rows } = await raw<User>`
    select ${COLUMNS} from ${matching} order by ${order} limit ${size} offset ${page * size}`.execute(sql);
  const totals = await raw<{ total: number }>`select count(*) as total from ${matching}`.execute(sql);
  return { content: rows, totalElements: totals.rows[0]?.total ?? 0, size };
}

export async function readUser(sql: Sql, userId: string): Promise<User> {
  return found((await raw<User>`select ${COLUMNS} from ${SOURCE} where u.id = ${userId}`.execute(sql)).rows[0]);
}
