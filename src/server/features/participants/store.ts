import { randomUUID } from 'node:crypto';
import { sql as raw } from 'kysely';
import type { FieldName, Participant, ParticipantFields } from '#domain/participants/participant.ts';
import { dateIn, type CalendarDate } from '#domain/platform/calendar-date.ts';
import type { Member, Scope } from '#server/platform/access/member.ts';
import { found } from '#server/platform/http/problem.ts';
import { isLocked, requireUnlocked, withhold } from './restriction.ts';
import { participantColumns, toParticipants, toRow, WRITTEN_COLUMNS, type ParticipantRow } from './rows.ts';
import { maySeeParticipant } from './visibility.ts';

export const todayFor = (member: Member): CalendarDate => dateIn(member.timeZone, new Date());

export const homeSiteOf = ({ grants }: Member): string | null =>
  grants.homeSiteId ?? grants.studySites[0]?.siteId ?? null;

/** Those of `ids` that exist and that the member may see, in no particular order. Locked ones are withheld. */
export async function readParticipants({ sql, member }: Scope, ids: readonly string[]): Promise<Participant[]> {
  if (ids.length === 0) return [];
  const { rows } = await raw<ParticipantRow>`
    select ${participantColumns(member)} from participants p
    where ${ids.length === 1 ? raw`p.id = ${ids[0]}` : raw`p.id = any (${ids}::uuid[])`}
      and p.deleted_at is null and ${maySeeParticipant(member)}`.execute(sql);
  return toParticipants(member, rows).map(withhold);
}

/** Ask before reading or writing anything about one person. Refuses unless the member may see them, unlocked. */
export async function requireOpenProfile(scope: Scope, participantId: string): Promise<Participant> {
  return requireUnlocked(found((await readParticipants(scope, [participantId]))[0]));
}

/** Ask before adding to a record that is not locked. A merge waits, so nothing lands on a record that it has just hidden. */
export async function holdOpenProfile(scope: Scope, participantId: string): Promise<Participant> {
  await raw`select from participants where id = ${participantId} for key share`.execute(scope.sql);
  return requireOpenProfile(scope, participantId);
}

export interface LockedParticipant extends Participant {
  fieldVersions: Partial<Record<FieldName, number>>;
  ecogBeforeDeath: number | null;
}

/** Like `readParticipants`, but whole even if `redacted`. Nobody else can change, delete or assign them until the transaction ends. */
export async function lockParticipants({ sql, member }: Scope, ids: readonly string[]): Promise<LockedParticipant[]> {
  const { rows } = await raw<ParticipantRow>`
    select ${participantColumns(member)}, p.field_versions, p.ecog_before_death from participants p
    where p.id = any (${ids}::uuid[]) and p.deleted_at is null and ${maySeeParticipant(member)}
    order by p.id for update of p`.execute(sql);
  return toParticipants(member, rows) as LockedParticipant[];
}

export interface Origin {
  importBatchId?: string;
  /** Only the demo's people were added in the past. */
  addedAt?: (index: number) => Date;
}

function insertion(
  { member }: Scope,
  people: readonly ParticipantFields[],
  ids: readonly string[],
  origin: Origin,
): ReturnType<typeof raw> {
  const rows = people.map((fields, index) =>
    Object.assign(toRow(fields), { id: ids[index], created_at: origin.addedAt?.(index) }),
  );
  return raw`
    insert into participants as p (id, home_site_id, import_batch_id, created_at, ${WRITTEN_COLUMNS})
    select id, ${homeSiteOf(member)}::uuid, ${origin.importBatchId ?? null}::uuid, coalesce(created_at, clock_timestamp()), ${WRITTEN_COLUMNS}
    from json_populate_recordset(null::participants, ${JSON.stringify(rows)})`;
}

/** One statement, however many. Answers with their ids, in order. Their home site is the member's. */
export async function insertParticipants(
  scope: Scope,
  people: readonly ParticipantFields[],
  origin: Origin = {},
): Promise<string[]> {
  const ids = people.map(() => randomUUID());
  await insertion(scope, people, ids, origin).execute(scope.sql);
  return ids;
}

export async function insertParticipant(scope: Scope, fields: ParticipantFields): Promise<Participant | undefined> {
  const { rows } = await raw<ParticipantRow>`
    ${insertion(scope, [fields], [randomUUID()], {})} returning ${participantColumns(scope.member)}`.execute(scope.sql);
  return toParticipants(scope.member, rows).map(withhold)[0];
}

export async function saveParticipant(
  { sql, member }: Scope,
  before: LockedParticipant,
  after: ParticipantFields,
  changed: readonly FieldName[],
): Promise<Participant | undefined> {
  const version = before.version + 1;
  const fieldVersions = { ...before.fieldVersions, ...Object.fromEntries(changed.map((field) => [field, version])) };
  const { rows } = await raw<ParticipantRow>`
    update participants p set
      (${WRITTEN_COLUMNS}) = (select ${WRITTEN_COLUMNS} from json_populate_record(null::participants, ${JSON.stringify(toRow(after))})),
      ecog_before_death = ${before.deceased ? before.ecogBeforeDeath : before.ecogScore},
      version = ${version}, field_versions = ${JSON.stringify(fieldVersions)}, updated_at = now()
    where p.id = ${before.participantId} returning ${participantColumns(member)}`.execute(sql);
  return toParticipants(member, rows).map(withhold)[0];
}

/** Those of `ids` that are assigned to any study, whether or not the member may see it. */
export async function assignedAmong({ sql }: Scope, ids: readonly string[]): Promise<string[]> {
  const { rows } = await raw<{ participantId: string }>`
    select distinct participant_id from enrolments where participant_id = any (${ids}::uuid[])`.execute(sql);
  return rows.map(({ participantId }) => participantId);
}

/** Deleting only hides. Lock the rows first. */
export async function hideParticipants({ sql }: Scope, ids: readonly string[]): Promise<void> {
  await raw`update participants set deleted_at = now(), version = version + 1 where id = any (${ids}::uuid[])`.execute(
    sql,
  );
}

export async function listTags({ sql, member }: Scope): Promise<string[]> {
  const { rows } = await raw<{ tag: string }>`
    select tag from participants p, jsonb_array_elements_text(p.tags) tag
    where p.deleted_at is null and p.tags <> '[]' and not ${isLocked(member)} and ${maySeeParticipant(member)}
    group by tag order by count(*) desc, tag limit 1000`.execute(sql);
  return rows.map(({ tag }) => tag).sort((one, other) => one.localeCompare(other));
}
