import { sql as raw } from 'kysely';
import type { StatementSeries } from '#contract/consent-statements.ts';
import type { Statement } from '#domain/organisation/consent-statement.ts';
import type { Sql } from '#server/platform/database/tables.ts';

/** Drafts first, then from the newest in force to the oldest. */
export async function readStatements(sql: Sql, { type, language }: StatementSeries): Promise<Statement[]> {
  const { rows } = await raw<Omit<Statement, 'status'>>`
    select s.id, s.version, s.type, s.language, s.statement_version, s.text, s.in_force_at as in_force_from,
      lead(s.in_force_at) over (order by s.in_force_at) as in_force_until, u.first_name || ' ' || u.last_name as put_in_force_by
    from consent_statements s left join users u on u.id = s.in_force_by
    where s.org_id = current_org() and s.type = ${type} and s.language = ${language} and s.deleted_at is null
    order by s.in_force_at desc nulls first, s.created_at desc`.execute(sql);
  return rows.map((row) => ({ ...row, status: row.inForceUntil ? 'replaced' : row.inForceFrom ? 'inForce' : 'draft' }));
}

/** What a person is asked to agree to now. Keep its `id` with the agreement: its words never change. */
export async function currentStatement(sql: Sql, series: StatementSeries): Promise<Statement | null> {
  return (await readStatements(sql, series)).find(({ status }) => status === 'inForce') ?? null;
}
