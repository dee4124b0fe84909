import { sql as raw, type RawBuilder } from 'kysely';
import { mayOnSubmission } from '#domain/submissions/rights.ts';
import { PURPOSES } from '#domain/submissions/submission.ts';
import type { Member } from '#server/platform/access/member.ts';

/** True of a row of `submissions` (under `alias`) whose answers the member's roles let them read. */
export function maySeeSubmission({ grants }: Member, alias: string): RawBuilder<boolean> {
  const seen = grants.studySites
    .flatMap(({ studyId, siteId }) => PURPOSES.map((purpose) => ({ studyId, siteId, purpose })))
    .filter((place) => mayOnSubmission(grants, 'view', place));
  const columns = ['study_id', 'site_id', 'purpose'].map((column) => raw.ref(`${alias}.${column}`));
  return raw<boolean>`(${raw.join(columns)}) in (select * from unnest(${seen.map(({ studyId }) => studyId)}::uuid[],
    ${seen.map(({ siteId }) => siteId)}::uuid[], ${seen.map(({ purpose }) => purpose)}::text[]))`;
}

const PARTS = ['form_answers', 'data_queries', 'data_query_messages', 'submission_signatures'];

/** True of a row of `audit_events a` that a timeline leaves to the form's own page: all but its steps, queries and signatures. */
export const IS_FORM_DETAIL = raw<boolean>`case a.record_type when 'form_answers' then true when 'data_query_messages' then true
  when 'diary_entries' then true when 'participant_messages' then true
  when 'data_queries' then not coalesce(a.new_values ? 'state', false)
  when 'submissions' then not coalesce(a.new_values ? 'state', false) or coalesce(a.operation, '') like '%Query' else false end`;

/** The submission that a row of `audit_events a` is about, or null. */
export const AUDITED_SUBMISSION = raw`case a.record_type when 'submissions' then a.record_id ${raw.join(
  [...PARTS, 'files'].map(
    (table) => raw`when ${raw.lit(table)} then (select submission_id from ${raw.table(table)} where id = a.record_id)`,
  ),
  raw` `,
)} end`;
