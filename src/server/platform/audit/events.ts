import { sql as raw } from 'kysely';
import { quoteLiteral } from '../database/database.ts';
import type { Sql } from '../database/tables.ts';

/** Something that changed no record. Changes are recorded by a trigger, so they cannot be forgotten. */
export interface AuditEvent {
  action: 'view' | 'view-locked' | 'list' | 'export' | 'hidden-match' | 'refused' | 'load';
  recordType?: string;
  recordId?: string;
  participantId?: string;
  studyId?: string;
  siteId?: string;
  /** Everyone whose details a list showed. */
  seenParticipantIds?: readonly string[];
  details?: Record<string, unknown>;
}

/** Written out with its values, so that it can travel with the COMMIT. */
export function auditStatement(event: AuditEvent): string {
  const values = [
    event.action,
    event.recordType,
    event.recordId,
    event.participantId,
    event.studyId,
    event.siteId,
    event.seenParticipantIds && `{${event.seenParticipantIds.join(',')}}`,
    event.details && JSON.stringify(event.details),
  ];
  return `select record_event(${values.map(quoteLiteral).join(', ')})`;
}

export type AccountAction =
  | 'sign-in'
  | 'sign-in-failed'
  | 'locked-out'
  | 'sign-out'
  | 'token'
  | 'password-changed'
  | 'identity-linked';

/** Recorded in the trail of every organisation that the account has joined. Needs the owner's transaction. */
export async function auditAccount(
  sql: Sql,
  accountId: string,
  action: AccountAction,
  details: object = {},
): Promise<void> {
  await raw`
    insert into audit_events (org_id, actor_id, action, record_type, record_id, details)
    select org_id, id, ${action}, 'users', id, ${JSON.stringify(details)} from users where account_id = ${accountId} and has_joined`.execute(
    sql,
  );
}

/** The reason that the trail records beside every later change of this transaction. */
export async function giveReason(sql: Sql, reason: string): Promise<void> {
  await raw`select set_config('trialhead.reason', ${reason}, true)`.execute(sql);
}
