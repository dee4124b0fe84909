import { sql as raw } from 'kysely';
import type { importUsers, UserImportReport } from '#contract/user-imports.ts';
import { MAX_USER_ROWS } from '#domain/imports/limits.ts';
import type { RowFault } from '#domain/imports/participant-rows.ts';
import { readTable, type Table } from '#domain/imports/read-table.ts';
import { countRows, type Column } from '#domain/imports/report.ts';
import { REQUIRED_USER_FIELDS, userColumns } from '#domain/imports/user-columns.ts';
import { readUserRows } from '#domain/imports/user-rows.ts';
import type { NewUser } from '#domain/users/user-input.ts';
import french from '#i18n/fr/shell.json';
import { describeFault, Problem } from '#server/platform/http/problem.ts';
import type { Input, RequestScope } from '#server/platform/http/route.ts';
import { lockPeople } from '../roles/administrators.ts';
import { readRoles } from '../roles/store.ts';
import { mayManage } from '../users/access.ts';
import { invite, WAS_WITHDRAWN } from '../users/invite.ts';
import { mayGivePlace, readPlaces } from '../users/places.ts';
import { deactivate } from '../users/status.ts';
import { rowsOfPart } from './parts.ts';

type Row = UserImportReport['rows'][number] & { invitee?: NewUser };

const FRENCH_ROLE_NAMES = new Map(Object.entries(french.defaultRoles));

async function judgeUsers(scope: RequestScope, table: Table, columns: readonly Column[]): Promise<Row[]> {
  const { sql, member } = scope;
  const roles = await readRoles(scope);
  const read = readUserRows(table, columns, {
    roles: roles.map(({ roleId, roleName }) => ({
      id: roleId,
      names: [roleName, FRENCH_ROLE_NAMES.get(roleName) ?? roleName],
    })),
    sites: (await readPlaces(sql)).sites.map(({ siteId, siteName }) => ({ id: siteId, names: [siteName] })),
  });
  const users = await sql
    .selectFrom('users')
    .select('email')
    .where(raw<boolean>`not ${WAS_WITHDRAWN}`)
    .execute();
  const taken = new Set(users.map(({ email }) => email));
  const withheld = new Set(columns.filter(({ status }) => status === 'withheld').map(({ index }) => index));
  const at = (field: string, code: RowFault['code']): RowFault => ({
    field,
    code,
    column: columns.find((column) => column.field === field)?.header ?? null,
  });
  return read.map(({ line, cells, user, faults }): Row => {
    const role = roles.find(({ roleId, isDefault }) => (user?.roleId ? roleId === user.roleId : isDefault));
    const shown = user && { ...user, roleName: role?.roleName ?? '' };
    if (user && taken.has(user.email)) return { line, status: 'duplicate', user: shown, errors: [] };
    const errors = [...faults];
    if (user && !role?.mayGrant) errors.push(at('role', 'GrantsMoreThanHeld'));
    if (user?.homeSiteId && !mayGivePlace(member.grants, { siteId: user.homeSiteId }))
      errors.push(at('homeSite', 'PlaceNotHeld'));
    if (!user || errors.length > 0) {
      const kept = cells.map((cell, index) => (withheld.has(index) ? '' : cell));
      return { line, status: 'invalid', user: null, errors: errors.map(describeFault), cells: kept };
    }
    taken.add(user.email);
    return { line, status: 'new', user: shown, errors: [], invitee: user };
  });
}

/** False if the attempt's key has been used. */
async function recordImport(
  { sql }: RequestScope,
  attemptKey: string | undefined,
  userIds: string[],
): Promise<boolean> {
  const stored = await sql
    .insertInto('userImports')
    .values({ attemptKey, userIds })
    .onConflict((conflict) => conflict.doNothing())
    .returning('id')
    .execute();
  return stored.length > 0;
}

export async function importUserFile(
  scope: RequestScope,
  { file, query, body }: Input<typeof importUsers>,
): Promise<UserImportReport> {
  const { value: table, fault } = readTable(file.bytes, userColumns.isKnown);
  if (fault) throw new Problem(422, fault.code, fault.params);
  const records = rowsOfPart(table, query.part, MAX_USER_ROWS);
  const columns = userColumns.understand(table, body.mapping);
  const missing = REQUIRED_USER_FIELDS.filter((required) => !columns.some(({ field }) => field === required));
  if (missing.length > 0) throw new Problem(422, 'ImportUserColumnsMissing', undefined, { missing, columns });

  if (!query.dryRun) await lockPeople(scope.sql);
  const rows = await judgeUsers(scope, { ...table, rows: records }, columns);
  const report = {
    imported: 0,
    delivery: null,
    counts: countRows(rows, {}),
    columns,
    ignoredLines: table.ignoredLines,
    rows,
  };
  if (query.dryRun || report.counts.imported === 0) return report;

  const invited = [];
  for (const { invitee } of rows) if (invitee) invited.push(await invite(scope, invitee, query.language));
  if (
    !(await recordImport(
      scope,
      query.attemptKey,
      invited.map(({ userId }) => userId),
    ))
  )
    throw new Problem(409, 'ImportCancelled');
  return { ...report, imported: invited.length, delivery: invited[0]?.delivery ?? null };
}

/** Anyone who has already accepted stays. */
export async function withdrawUserImport(scope: RequestScope, attemptKey: string): Promise<{ withdrawn: number }> {
  await lockPeople(scope.sql);
  await recordImport(scope, attemptKey, []);
  const { rows } = await raw<{ userId: string }>`
    select u.id as user_id from user_imports i join users u on u.id = any (i.user_ids)
    where i.created_by = ${scope.member.userId} and i.attempt_key = ${attemptKey} and u.status = 'invited'`.execute(
    scope.sql,
  );
  let withdrawn = 0;
  for (const { userId } of rows) {
    if (!(await mayManage(scope, userId))) continue;
    await deactivate(scope, { userId, status: 'invited', hasJoined: false });
    withdrawn += 1;
  }
  return { withdrawn };
}
