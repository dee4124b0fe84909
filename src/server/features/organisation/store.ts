import type { Selectable } from 'kysely';
import type { Sql, Tables } from '#server/platform/database/tables.ts';

export type OrganisationRow = Selectable<Tables['organisations']>;

/** The caller's own: row-level security hides the others. It is the lock for every rule that spans its records. */
export const lockOrganisation = (sql: Sql): Promise<OrganisationRow> =>
  sql.selectFrom('organisations').selectAll().forNoKeyUpdate().executeTakeFirstOrThrow();
