import { sql as raw } from 'kysely';
import { allows, rolesGoverning, type Grants, type Rule, type StudySite } from '#domain/access/permissions.ts';
import type { ErrorCode } from '#i18n/error-catalogue.ts';
import { quoteLiteral, type Database, type Transaction } from '../database/database.ts';
import type { Sql } from '../database/tables.ts';
import { Problem } from '../http/problem.ts';

export interface Member {
  userId: string;
  orgId: string;
  timeZone: string;
  grants: Grants;
  /** Calling with a script's token, which a person's unlocks do not extend to. */
  isScript?: boolean;
}

/** What a store needs: a transaction narrowed to one organisation, and who is asking. */
export interface Scope {
  sql: Sql;
  member: Member;
}

export interface Visit {
  accountId: string;
  /** Without it, the account's first organisation. */
  orgId: string | undefined;
  correlationId: string;
  operation: string;
}

/** Compiling a long statement takes far longer than it saves. */
const NO_JIT = 'set local jit = off';

/** Membership is read afresh for every transaction, so a change of access holds from the next request. */
export function asMember<Result>(
  database: Database,
  visit: Visit,
  work: (member: Member, transaction: Transaction) => Promise<Result>,
): Promise<Result> {
  const values = [visit.accountId, visit.orgId, visit.correlationId, visit.operation].map(quoteLiteral).join(', ');
  return database.transaction((transaction) => {
    const [{ member }] = transaction.opened as [{ member: (Member & { isActive: boolean }) | null }];
    if (!member) throw new Problem(403, 'NotInOrganisation');
    if (!member.isActive) throw new Problem(403, 'AccountDeactivated');
    return work(member, transaction);
  }, `${NO_JIT}; select open_request(${values}) as member`);
}

/** Narrows the owner's transaction to one organisation, for work that no member asked for: a public page or a job. */
export async function actAsOrganisation(sql: Sql, orgId: string, operation: string): Promise<void> {
  await raw`select set_config('trialhead.org', ${orgId}, true), set_config('trialhead.operation', ${operation}, true),
    set_config('role', 'trialhead_app', true)`.execute(sql);
}

export function asOrganisation<Result>(
  database: Database,
  orgId: string,
  operation: string,
  work: (sql: Sql) => Promise<Result>,
): Promise<Result> {
  return database.transaction(async ({ sql }) => {
    await actAsOrganisation(sql, orgId, operation);
    return work(sql);
  });
}

export function requirePermission(
  { grants }: Member,
  rule: Rule,
  place?: Partial<StudySite>,
  refusal: ErrorCode = 'NotAllowed',
): void {
  if (allows(grants, rule, place)) return;
  const hasAccess = rolesGoverning(grants, rule.where, place).length > 0;
  throw new Problem(403, hasAccess ? refusal : 'StudySiteForbiddenAccess');
}
