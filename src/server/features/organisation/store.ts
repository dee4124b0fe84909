import type { Selectable, Updateable } from 'kysely';
import type { Sql, Tables } from '#server/platform/database/tables.ts';

export type OrganisationRow = Selectable<Tables['organisations']>;

/** The caller's own: row-level security hides the others. */
export const readOrganisation = (sql: Sql): Promise<OrganisationRow> =>
  sql.selectFrom('organisations').selectAll().executeTakeFirstOrThrow();

/** The lock for every rule that spans an organisation's records. */
export const lockOrganisation = (sql: Sql): Promise<OrganisationRow> =>
  sql.selectFrom('organisations').selectAll().forNoKeyUpdate().executeTakeFirstOrThrow();

export const saveOrganisation = (
  sql: Sql,
  locked: OrganisationRow,
  changes: Updateable<Tables['organisations']>,
): Promise<OrganisationRow> =>
  sql
    .updateTable('organisations')
    .set({ ...changes, version: locked.version + 1 })
    .where('id', '=', locked.id)
    .returningAll()
    .executeTakeFirstOrThrow();
