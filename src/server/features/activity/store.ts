import { sql as raw, type RawBuilder } from 'kysely';
import type { AuditFilters, AuditRecord, HistoryQuery } from '#contract/activity.ts';
import { allows, inOrganisation } from '#domain/access/permissions.ts';
import type { BoardOption } from '#domain/boards/options.ts';
import { readSort, type Page } from '#domain/platform/paging.ts';
import type { Member, Scope } from '#server/platform/access/member.ts';
import { CONSENT_NAME, IS_CONSENT_DETAIL, mayReadConsentTrail } from '../consent/trail.ts';
import { recordsOf } from '../duplicates/survivors.ts';
import { isLocked } from '../participants/restriction.ts';
import { isOnMyBoards } from '../boards/visibility.ts';
import { maySeeParticipant, maySeeStudySite } from '../participants/visibility.ts';
import { AUDITED_SUBMISSION, IS_FORM_DETAIL, maySeeSubmission } from '../submissions/visibility.ts';
import { CONDUCT_NAME, IS_CONDUCT_DETAIL, mayReadConductTrail } from '../visits/trail.ts';
import { filterConditions } from './filters.ts';
import { idsIn, toAuditRecord, type AuditRow } from './records.ts';

const mayReadProfiles = ({ grants }: Member): boolean =>
  allows(grants, inOrganisation('PARTICIPANTS:VIEW', 'ADMIN_AUDIT:VIEW'));

function maySeeStudy({ grants }: Member): RawBuilder<boolean> {
  if (grants.seesAllParticipants || allows(grants, inOrganisation('ADMIN_STUDY:VIEW'))) return raw`true`;
  return raw`a.study_id = any (${grants.studySites.map(({ studyId }) => studyId)}::uuid[])`;
}

export interface Subject {
  firstName: string | null;
  lastName: string | null;
  redacted: boolean;
}

/** The person whose history is asked for, deleted or not, under any id they have had. Undefined unless the member may see them. */
export async function findSubject({ sql, member }: Scope, participantId: string): Promise<Subject | undefined> {
  const isVisible = mayReadProfiles(member)
    ? maySeeParticipant(member)
    : raw`exists (select from enrolments e where e.participant_id = p.id and ${isOnMyBoards(member, 'e')})`;
  const { rows } = await raw<Subject>`
    select first_name, last_name, ${isLocked(member)} as redacted from participants p where id = (select survivor_of(${participantId})) and ${isVisible}`.execute(
    sql,
  );
  const [subject] = rows;
  return subject?.redacted ? { firstName: null, lastName: null, redacted: true } : subject;
}

/** An audit record is visible only to those who may see the record that it is about. */
function* conditionsOf(
  member: Member,
  { participantId, studyId }: AuditFilters,
  recordIds: readonly string[],
  changesOnly: boolean,
): Generator<RawBuilder<unknown>> {
  yield mayReadProfiles(member)
    ? raw`(a.study_id is null or (a.site_id is null and ${maySeeStudy(member)}) or ${maySeeStudySite(member, 'a')})`
    : isOnMyBoards(member, 'a');
  if (!allows(member.grants, inOrganisation('ADMIN_AUDIT:VIEW')))
    yield raw`${mayReadConductTrail(member)} and ${mayReadConsentTrail(member)} and not exists (select from submissions s where s.id = ${AUDITED_SUBMISSION} and not ${maySeeSubmission(member, 's')})`;
  if (participantId) yield raw`a.participant_id = any (${recordIds}::uuid[])`;
  else if (!member.grants.seesAllParticipants) {
    yield raw`(a.participant_id is null or exists (select from participants p where p.id = a.participant_id and ${maySeeParticipant(member)}))`;
  }
  if (studyId)
    yield participantId ? raw`(a.study_id is null or a.study_id = ${studyId})` : raw`a.study_id = ${studyId}`;
  if (!changesOnly) return;
  yield raw`a.action in ('create', 'update', 'delete')`;
  yield raw`not ${IS_FORM_DETAIL} and not ${IS_CONDUCT_DETAIL} and not ${IS_CONSENT_DETAIL}`;
  // A merge is one entry, with the details that it changed: not one for each row that it moved.
  yield raw`(coalesce(a.operation, '') not in ('mergeParticipants', 'undoMerge') or a.record_type = 'participant_merges'
    or (a.record_type = 'participants' and not a.new_values ?| '{deleted_at,contact_agreement}'))`;
}

/** True of the rows of `audit_events a` that pass the filters and that the member may read. */
export async function auditCondition(
  { sql, member }: Scope,
  filters: AuditFilters,
  changesOnly = false,
): Promise<RawBuilder<unknown>> {
  const recordIds = filters.participantId ? await recordsOf(sql, filters.participantId) : [];
  return raw.join(
    [...conditionsOf(member, filters, recordIds, changesOnly), ...filterConditions(member, filters)],
    raw` and `,
  );
}

export interface Extent {
  total: number;
  firstId: number;
  lastId: number;
}

/** With the ids at its ends, a page or a batch is found without walking the records outside them. */
export async function extentOf({ sql }: Scope, where: RawBuilder<unknown>): Promise<Extent> {
  const { rows } = await raw<Extent>`
    select count(*) as total, coalesce(min(a.id), 0) as first_id, coalesce(max(a.id), 0) as last_id
    from audit_events a where ${where}`.execute(sql);
  return rows[0] as Extent;
}

/** `ids` is a query. Names are looked up only for its records, in its order. */
export async function readAuditRecords({ sql, member }: Scope, ids: RawBuilder<unknown>): Promise<AuditRecord[]> {
  const { rows } = await raw<AuditRow>`
    select a.id, a.at as event_time, a.action, a.operation, a.record_type, a.record_id, a.participant_id, a.reason,
      a.org_id as org_uuid, a.actor_id as user_uuid, a.study_id as study_uuid, a.site_id as site_uuid, a.old_values, a.new_values,
      exists (select from participants p where p.id = (select survivor_of(a.participant_id)) and ${isLocked(member)}) as redacted,
      (select first_name || ' ' || last_name from users where id = a.actor_id) as display_name,
      a.actor_id is null and coalesce(a.correlation_id like 'participant:%', false) as is_by_participant,
      (select trial_name from studies where id = a.study_id) as study_name,
      (select name from sites where id = a.site_id) as site_name,
      (select f.name from submissions s join forms f on f.id = s.form_id where s.id = ${AUDITED_SUBMISSION}) as form_name,
      coalesce(${CONDUCT_NAME}, ${CONSENT_NAME}) as record_name
    from unnest(array(${ids})) with ordinality as chosen (id, place),
      lateral (select * from audit_events where id = chosen.id offset 0) a order by chosen.place`.execute(sql);
  return rows.map(toAuditRecord);
}

const SORT_KEYS = {
  eventTime: [],
  recordType: [raw`a.record_type`],
  displayName: [raw`array_position(array(select id from users order by first_name, last_name, id), a.actor_id)`],
};

export async function findAuditRecords(
  scope: Scope,
  query: HistoryQuery,
  changesOnly: boolean,
): Promise<Page<AuditRecord>> {
  const { page, size } = query;
  const where = await auditCondition(scope, query, changesOnly);
  const { total, firstId, lastId } = await extentOf(scope, where);
  const skipped = page * size;
  if (skipped >= total) return { content: [], totalElements: total, size };
  // A late page is counted from the other end, so that the last is as quick as the first.
  const isLate = skipped > total / 2;
  const count = Math.min(size, total - skipped);
  const { field, direction } = readSort(query.sort);
  const way = raw.raw((direction === 'asc') === isLate ? 'desc' : 'asc');
  const order = raw.join([...SORT_KEYS[field], raw`a.id`].map((key) => raw`${key} ${way}`));
  const content = await readAuditRecords(
    scope,
    raw`select a.id from audit_events a where ${where} and a.id between ${firstId} and ${lastId}
      order by ${order} limit ${count} offset ${isLate ? total - skipped - count : skipped}`,
  );
  return { content: isLate ? content.toReversed() : content, totalElements: total, size };
}

export async function findNamedOptions({ sql }: Scope, records: readonly AuditRecord[]): Promise<BoardOption[]> {
  return sql
    .selectFrom('boardOptions')
    .selectAll()
    .where(raw<boolean>`id = any (${records.flatMap(idsIn)}::uuid[])`)
    .execute();
}
