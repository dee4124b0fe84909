import { sql as raw, type RawBuilder } from 'kysely';
import type { AuditRecord, HistoryQuery } from '#contract/activity.ts';
import { allows, inOrganisation } from '#domain/access/permissions.ts';
import type { BoardOption } from '#domain/boards/options.ts';
import { readSort, type Page } from '#domain/platform/paging.ts';
import { id } from '#domain/platform/values.ts';
import type { Member, Scope } from '#server/platform/access/member.ts';
import { CONSENT_NAME, IS_CONSENT_DETAIL, mayReadConsentTrail } from '../consent/trail.ts';
import { recordsOf } from '../duplicates/survivors.ts';
import { isLocked } from '../participants/restriction.ts';
import { isOnMyBoards } from '../boards/visibility.ts';
import { maySeeParticipant, maySeeStudySite } from '../participants/visibility.ts';
import { AUDITED_SUBMISSION, IS_FORM_DETAIL, maySeeSubmission } from '../submissions/visibility.ts';
import { CONDUCT_NAME, IS_CONDUCT_DETAIL, mayReadConductTrail } from '../visits/trail.ts';
import { toAuditRecord, type AuditRow } from './records.ts';

const mayReadProfiles = ({ grants }: Member): boolean =>
  allows(grants, inOrganisation('PARTICIPANTS:VIEW', 'ADMIN_AUDIT:VIEW'));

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
  { participantId, studyId }: HistoryQuery,
  recordIds: readonly string[],
  changesOnly: boolean,
): Generator<RawBuilder<unknown>> {
  yield mayReadProfiles(member)
    ? raw`(a.study_id is null or a.site_id is null or ${maySeeStudySite(member, 'a')})`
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

export async function findAuditRecords(
  { sql, member }: Scope,
  query: HistoryQuery,
  changesOnly: boolean,
): Promise<Page<AuditRecord>> {
  const { page, size } = query;
  const recordIds = query.participantId ? await recordsOf(sql, query.participantId) : [];
  const where = raw.join([...conditionsOf(member, query, recordIds, changesOnly)], raw` and `);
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
    from audit_events a where ${where} order by a.id ${raw.raw(readSort(query.sort).direction)} limit ${size} offset ${page * size}`.execute(
    sql,
  );
  const counted = await raw<{ total: number }>`select count(*) as total from audit_events a where ${where}`.execute(
    sql,
  );
  return { content: rows.map(toAuditRecord), totalElements: counted.rows[0]?.total ?? 0, size };
}

export async function findNamedOptions({ sql }: Scope, records: readonly AuditRecord[]): Promise<BoardOption[]> {
  const ids = records
    .flatMap(({ changes }) => changes)
    .filter(({ field }) => field.endsWith('Id'))
    .flatMap(({ before, after }) => [before, after].flatMap((value) => id.safeParse(value).data ?? []));
  return sql
    .selectFrom('boardOptions')
    .selectAll()
    .where(raw<boolean>`id = any (${ids}::uuid[])`)
    .execute();
}
