import type { UseQueryOptions } from '@tanstack/react-query';
import * as contract from '#contract/consent-statements.ts';
import type { Statement, StatementFields } from '#domain/organisation/consent-statement.ts';
import { call } from './api-client.ts';
import { refresh } from './query-client.ts';

const refreshStatements = (): Promise<void> => refresh('statements');

export const statementsQuery = (query: contract.StatementSeries): UseQueryOptions<Statement[]> => ({
  queryKey: ['statements', query],
  queryFn: ({ signal }) => call(contract.listConsentStatements, { query, signal }),
});

export const addStatement = (
  series: contract.StatementSeries,
  fields: StatementFields,
  idempotencyKey: string,
): Promise<Statement> =>
  call(contract.addConsentStatement, { body: { ...series, ...fields }, idempotencyKey }).finally(refreshStatements);

export const updateStatement = (
  statementId: string,
  version: number,
  changes: Partial<StatementFields>,
): Promise<Statement> =>
  call(contract.updateConsentStatement, { params: { statementId }, body: { ...changes, version } }).finally(
    refreshStatements,
  );

export const putStatementInForce = (statementId: string, version: number): Promise<Statement> =>
  call(contract.putConsentStatementInForce, { params: { statementId }, body: { version } }).finally(refreshStatements);

export async function deleteStatement(statementId: string): Promise<void> {
  await call(contract.deleteConsentStatement, { params: { statementId } }).finally(refreshStatements);
}
