import { sql as raw, type RawBuilder } from 'kysely';
import {
  WORKLIST_VIEWS,
  type WorklistQuery,
  type WorklistSort,
  type WorklistView,
} from '#contract/form-assignments.ts';
import { readSort, type Page } from '#domain/platform/paging.ts';
import { foldText } from '#domain/platform/text.ts';
import type { Assignment } from '#domain/submissions/submission.ts';
import type { Member, Scope } from '#server/platform/access/member.ts';
import { found } from '#server/platform/http/problem.ts';
import { matchesSearch } from '../participants/list.ts';
import { isLocked } from '../participants/restriction.ts';
import { maySeeSubmission } from './visibility.ts';

export interface AssignmentRow extends Assignment {
  redacted: boolean;
  integrityKey: string;
  studyName: string;
  siteName: string;
  /** At the site, or the day of submission. */
  today: string;
}

export const userName = (column: string): RawBuilder<string> =>
  raw`(select first_name || ' ' || last_name from users where id = ${raw.ref(column)})`;

const ASSIGNED = raw`submissions s join enrolments e on e.id = s.card_id and not e.is_superseded
  join participants p on p.id = s.participant_id and p.deleted_at is null join sites site on site.id = s.site_id`;
const IS_OVERDUE = raw`coalesce(s.state = 'draft' and e.state <> 'notEnrolled' and s.due_on < (now() at time zone site.time_zone)::date, false)`;
const IS_SIGNED = raw`exists (select from submission_signatures where submission_id = s.id and superseded_at is null)`;

const visibleTo = (
  member: Member,
  condition: RawBuilder<unknown>,
  maySee = maySeeSubmission(member, 's'),
): RawBuilder<unknown> => raw`s.unassigned_at is null and ${maySee} and ${condition}`;

/** `condition` and `ending` may use `submissions s`. `maySee` replaces the rule that goes by a form's purpose. */
export async function findAssignments(
  { sql, member }: Scope,
  condition: RawBuilder<unknown>,
  ending: RawBuilder<unknown> = raw`order by s.created_at, s.occurrence, s.id`,
  maySee?: RawBuilder<boolean>,
): Promise<AssignmentRow[]> {
  const { rows } = await raw<AssignmentRow>`
    select s.id as submission_id, s.version, s.card_id, s.participant_id, s.study_id, s.site_id, e.subject_id, s.form_id, s.form_version_id,
      s.visit_id, s.occurrence, s.purpose, s.state, upper(s.state) as status, s.due_on, s.submitted_at, s.completed_at as completed_on,
      ${isLocked(member)} as redacted, case when not ${isLocked(member)} then p.first_name || ' ' || p.last_name end as participant_name,
      (select coalesce(planned.name, case when not ${isLocked(member)} then n.title end)
        from encounters n left join visits planned on planned.id = n.visit_id where n.id = s.visit_id) as visit_name,
      f.name as form_name, f.form_type, '0.' || v.number as form_version, v.integrity_key,
      study.archived as is_frozen, study.trial_name as study_name, site.name as site_name,
      (coalesce(s.submitted_at, now()) at time zone site.time_zone)::date as today,
      ${userName('s.submitted_by')} as submitted_by, ${userName('s.completed_by')} as completed_by,
      ${IS_OVERDUE} as is_overdue, ${IS_SIGNED} as is_signed,
      exists (select from form_answers where submission_id = s.id and value is not null) as has_answers,
      (select count(*) from data_queries where submission_id = s.id and state <> 'closed') as unresolved_queries
    from ${ASSIGNED} join forms f on f.id = s.form_id join form_versions v on v.id = s.form_version_id join studies study on study.id = s.study_id
    where ${visibleTo(member, condition, maySee)} ${ending}`.execute(sql);
  return rows;
}

/** By study. A study with none is left out. */
export async function countAssignments(
  { sql, member }: Scope,
  condition: RawBuilder<unknown>,
): Promise<Map<string, number>> {
  const { rows } = await raw<{ studyId: string; count: number }>`
    select s.study_id, count(*) from ${ASSIGNED} where ${visibleTo(member, condition)} group by 1`.execute(sql);
  return new Map(rows.map(({ studyId, count }) => [studyId, count]));
}

export const VIEWS: Record<WorklistView, RawBuilder<unknown>> = {
  all: raw`true`,
  draft: raw`s.state = 'draft'`,
  overdue: IS_OVERDUE,
  submitted: raw`s.state = 'submitted'`,
  issue: raw`s.state = 'issue'`,
  // A diary can be signed, but an entry a day for each person would bury the forms that must be.
  toSign: raw`s.state in ('submitted', 'completed') and not ${IS_SIGNED} and s.form_id not in (select form_id from diaries)`,
  completed: raw`s.state = 'completed'`,
};

/** Columns of `findAssignments`, where a locked profile has no name to sort by. */
const SORTED_BY: Record<WorklistSort, string[]> = {
  dueOn: ['s.submitted_at is not null', 'coalesce(s.submitted_at, s.due_on)'],
  formName: ['f.search_text'],
  participant: ['e.subject_id', 'participant_name'],
  state: ["array_position('{draft,issue,submitted,completed}', s.state::text)"],
  queries: ['unresolved_queries'],
};

function orderOf(sort: WorklistQuery['sort']): RawBuilder<unknown> {
  const { field, direction } = readSort(sort);
  return raw.raw(SORTED_BY[field].map((column) => `${column} ${direction} nulls last`).join(', '));
}

const isFoundBy = (member: Member, typed: string): RawBuilder<boolean> =>
  raw`(strpos(e.subject_id, ${typed.toUpperCase()}) > 0 or ${matchesSearch(member, typed)}
    or s.form_id in (select id from forms where study_id = s.study_id and strpos(search_text, ${foldText(typed)}) > 0))`;

export async function readWorklist(
  scope: Scope,
  studyId: string,
  { siteId, formId, view, sort, search = '', page, size }: WorklistQuery,
): Promise<Page<Assignment> & { counts: Record<WorklistView, number> }> {
  const matching = raw.join(
    [
      raw`s.study_id = ${studyId}`,
      siteId && raw`s.site_id = ${siteId}`,
      formId && raw`s.form_id = ${formId}`,
      search.trim() && isFoundBy(scope.member, search.trim()),
    ].filter(Boolean),
    raw` and `,
  );
  const { rows } = await raw<Record<WorklistView, number>>`
    select ${raw.join(WORKLIST_VIEWS.map((name) => raw`count(*) filter (where ${VIEWS[name]}) as ${raw.id(name)}`))}
    from ${ASSIGNED} where ${visibleTo(scope.member, matching)}`.execute(scope.sql);
  const counts = found(rows[0]);
  const content = await findAssignments(
    scope,
    raw`${matching} and ${VIEWS[view]}`,
    raw`order by ${orderOf(sort)}, s.created_at desc, s.id limit ${size} offset ${page * size}`,
  );
  return { content, totalElements: counts[view], size, counts };
}
