import { sql as raw } from 'kysely';
import * as contract from '#contract/consent-statements.ts';
import { MAX_STATEMENT_VERSIONS, type Statement } from '#domain/organisation/consent-statement.ts';
import type { Sql } from '#server/platform/database/tables.ts';
import { fieldConflict } from '#server/platform/http/field-conflict.ts';
import { found, Problem } from '#server/platform/http/problem.ts';
import { route, type Route } from '#server/platform/http/route.ts';
import { mergeEdit } from '#server/platform/merge-edit.ts';
import { currentStatement, readStatements } from './statement-store.ts';
import { lockOrganisation } from './store.ts';

async function readStatement(sql: Sql, statementId: string): Promise<Statement> {
  const series = await sql
    .selectFrom('consentStatements')
    .select(['type', 'language'])
    .where('id', '=', statementId)
    .executeTakeFirst();
  return found((await readStatements(sql, found(series))).find(({ id }) => id === statementId));
}

async function lockDraft(sql: Sql, statementId: string): Promise<Statement> {
  await lockOrganisation(sql);
  const statement = await readStatement(sql, statementId);
  if (statement.status !== 'draft') throw new Problem(409, 'StatementFixed');
  return statement;
}

function requireFreeVersion(others: readonly Statement[], version: string): void {
  if (others.some(({ statementVersion }) => statementVersion.toLowerCase() === version.toLowerCase()))
    throw fieldConflict({ field: 'statementVersion', code: 'StatementVersionTaken' });
}

export const statementRoutes: Route[] = [
  route(contract.listConsentStatements, ({ sql }, { query }) => readStatements(sql, query)),
  route(contract.getCurrentConsentStatement, ({ sql }, { query }) => currentStatement(sql, query)),

  route(contract.addConsentStatement, async ({ sql }, { body }) => {
    await lockOrganisation(sql);
    const others = await readStatements(sql, body);
    if (others.length >= MAX_STATEMENT_VERSIONS)
      throw new Problem(422, 'TooManyStatements', { max: MAX_STATEMENT_VERSIONS });
    requireFreeVersion(others, body.statementVersion);
    const { id } = await sql.insertInto('consentStatements').values(body).returning('id').executeTakeFirstOrThrow();
    return readStatement(sql, id);
  }),

  route(
    contract.updateConsentStatement,
    async ({ sql }, { params: { statementId }, body: { version, ...changes } }) => {
      const draft = await lockDraft(sql, statementId);
      const changed = await mergeEdit(sql, statementId, draft, version, changes);
      if (Object.keys(changed).length === 0) return draft;
      const others = (await readStatements(sql, draft)).filter(({ id }) => id !== statementId);
      if (changed.statementVersion) requireFreeVersion(others, changed.statementVersion);
      await sql
        .updateTable('consentStatements')
        .set({ ...changed, version: draft.version + 1 })
        .where('id', '=', statementId)
        .execute();
      return readStatement(sql, statementId);
    },
  ),

  route(contract.putConsentStatementInForce, async ({ sql, member }, { params: { statementId }, body }) => {
    const draft = await lockDraft(sql, statementId);
    if (draft.version !== body.version) throw new Problem(409, 'StatementChanged');
    // Later than every other even if the clock was set back, because the latest is the one in force.
    const inForceAt = raw<string>`greatest(clock_timestamp(), (select max(in_force_at) + interval '1 ms' from consent_statements))`;
    await sql
      .updateTable('consentStatements')
      .set({ inForceAt, inForceBy: member.userId, version: draft.version + 1 })
      .where('id', '=', statementId)
      .execute();
    return readStatement(sql, statementId);
  }),

  route(contract.deleteConsentStatement, async ({ sql }, { params }) => {
    const { id, version } = await lockDraft(sql, params.statementId);
    await sql
      .updateTable('consentStatements')
      .set({ deletedAt: new Date(), version: version + 1 })
      .where('id', '=', id)
      .execute();
    return { id };
  }),
];
