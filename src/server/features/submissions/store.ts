import { sql as raw, type RawBuilder } from 'kysely';
import type { Answers } from '#domain/forms/answer.ts';
import type { FormContext } from '#domain/forms/functions.ts';
import type { Page, Paging } from '#domain/platform/paging.ts';
import { eligibilityOf, hasCorrectAnswers } from '#domain/submissions/eligibility.ts';
import type { AnswerChange, DataQuery, Submission } from '#domain/submissions/submission.ts';
import type { Scope } from '#server/platform/access/member.ts';
import type { Sql } from '#server/platform/database/tables.ts';
import { found } from '#server/platform/http/problem.ts';
import { approvedForm } from '../forms/evaluate.ts';
import { integrityKeyOf } from '../forms/integrity.ts';
import { requireUnlocked } from '../participants/restriction.ts';
import { findAssignments, userName, type AssignmentRow } from './assignments.ts';

export async function readAssignment(
  scope: Scope,
  submissionId: string,
  maySee?: RawBuilder<boolean>,
): Promise<AssignmentRow> {
  const [assignment] = await findAssignments(scope, raw`s.id = ${submissionId}`, undefined, maySee);
  return requireUnlocked(found(assignment));
}

const toAnswers = (rows: { name: string; value: unknown }[]): Answers =>
  Object.fromEntries(rows.map(({ name, value }) => [name, value]));

export async function readAnswers(sql: Sql, submissionId: string): Promise<Answers> {
  const { rows } = await raw<{ name: string; value: unknown }>`
    select name, value from form_answers where submission_id = ${submissionId} and value is not null`.execute(sql);
  return toAnswers(rows);
}

export type Reader = Pick<AssignmentRow, 'cardId' | 'purpose'> &
  Partial<Pick<AssignmentRow, 'submissionId' | 'submittedAt'>>;

/** A submitted answer comes before a draft's. Screening never reads conduct's answers, which its staff may not see. */
export async function readPriorAnswers(sql: Sql, reader: Reader, names: readonly string[]): Promise<Answers> {
  if (names.length === 0) return {};
  const { rows } = await raw<{ name: string; value: unknown }>`
    select distinct on (a.name) a.name, a.value from submissions s join form_answers a on a.submission_id = s.id
    where s.card_id = ${reader.cardId} and s.id is distinct from ${reader.submissionId ?? null}::uuid and s.unassigned_at is null
      and s.purpose in ('screening', ${reader.purpose}) and a.name = any (${names}::text[]) and a.value is not null
      and coalesce(s.submitted_at, a.created_at) <= coalesce(${reader.submittedAt ?? null}::timestamptz, 'infinity')
    order by a.name, s.submitted_at desc nulls last, s.created_at desc`.execute(sql);
  return toAnswers(rows);
}

export async function readContext(
  sql: Sql,
  reader: Reader & Pick<AssignmentRow, 'formVersionId' | 'today'>,
): Promise<FormContext> {
  const { priorNames } = await approvedForm(sql, reader.formVersionId);
  return { today: reader.today, priorAnswers: await readPriorAnswers(sql, reader, priorNames) };
}

export const contentHashOf = ({ submissionId, integrityKey }: AssignmentRow, answers: Answers): string =>
  integrityKeyOf({ submissionId, integrityKey, answers });

async function readQueries(sql: Sql, submissionId: string): Promise<DataQuery[]> {
  const { rows } = await raw<Omit<DataQuery, 'messages'> & DataQuery['messages'][number]>`
    select q.id as query_id, q.version, nullif(q.name, '') as name, q.state, m.event, m.message, ${userName('m.created_by')} as by, m.created_at as at
    from data_queries q join data_query_messages m on m.query_id = q.id
    where q.submission_id = ${submissionId} and m.submission_id = ${submissionId} order by q.created_at, m.created_at`.execute(
    sql,
  );
  const queries = new Map<string, DataQuery>();
  for (const { queryId, version, name, state, ...message } of rows) {
    const query = queries.get(queryId) ?? { queryId, version, name, state, messages: [] };
    query.messages.push(message);
    queries.set(queryId, query);
  }
  return [...queries.values()];
}

export async function readSubmission(
  scope: Scope,
  submissionId: string,
  maySee?: RawBuilder<boolean>,
): Promise<AssignmentRow & Submission> {
  const { sql } = scope;
  const assignment = await readAssignment(scope, submissionId, maySee);
  const answers = await readAnswers(sql, submissionId);
  const { definition, evaluate } = await approvedForm(sql, assignment.formVersionId);
  const signatures = await raw<Submission['signatures'][number]>`
    select g.user_id as signer_id, g.signer_name, g.signed_at, g.meaning, s.content_hash, s.superseded_at
    from submission_signatures s join signatures g on g.id = s.signature_id where s.submission_id = ${submissionId} order by s.created_at desc`.execute(
    sql,
  );
  const steps = await raw<Submission['steps'][number]>`
    select a.new_values ->> 'state' as state, ${userName('a.actor_id')} as by, a.at, a.reason from audit_events a
    where a.record_type = 'submissions' and a.record_id = ${submissionId} and a.new_values ? 'state' order by a.id`.execute(
    sql,
  );
  return {
    ...assignment,
    answers,
    eligibility: hasCorrectAnswers(definition)
      ? eligibilityOf(definition, answers, evaluate(answers, await readContext(sql, assignment)).hidden)
      : null,
    queries: await readQueries(sql, submissionId),
    contentHash: contentHashOf(assignment, answers),
    signatures: signatures.rows,
    steps: steps.rows,
  };
}

export async function readAnswerChanges(
  sql: Sql,
  submissionId: string,
  { name, page, size }: Paging & { name?: string },
): Promise<Page<AnswerChange>> {
  const { rows } = await raw<AnswerChange & { total: number }>`
    select f.name, a.old_values -> 'value' as before, a.new_values -> 'value' as after,
      ${userName('a.actor_id')} as by, a.at, a.reason, count(*) over () as total
    from form_answers f join audit_events a on a.record_type = 'form_answers' and a.record_id = f.id and a.new_values ? 'value'
    where f.submission_id = ${submissionId} and ${name === undefined ? raw`true` : raw`f.name = ${name}`}
    order by a.id desc limit ${size} offset ${page * size}`.execute(sql);
  return { content: rows, totalElements: rows[0]?.total ?? 0, size };
}
