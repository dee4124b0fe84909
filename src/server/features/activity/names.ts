import { sql as raw } from 'kysely';
import type { AuditRecord, NamedAuditRecord } from '#contract/activity.ts';
import type { Scope } from '#server/platform/access/member.ts';
import { idsIn } from './records.ts';

/** Tables whose rows have a name that tells nothing of a participant. */
const NAME_OF = {
  users: "first_name || ' ' || last_name",
  studies: 'trial_name',
  roles: 'name',
  sites: 'name',
  forms: 'name',
  visits: 'name',
  study_groups: 'name',
  board_options: 'title',
  courses: 'title',
  announcements: 'title',
  library_items: 'name',
};

export async function withNames({ sql }: Scope, records: readonly AuditRecord[]): Promise<NamedAuditRecord[]> {
  const idsOf = (record: AuditRecord): string[] => [...idsIn(record), ...(record.recordId ? [record.recordId] : [])];
  const personOf = ({ redacted, participantId }: AuditRecord): string | null => (redacted ? null : participantId);
  const lookups = Object.entries(NAME_OF).map(
    ([table, name]) => raw`select id, ${raw.raw(name)} as name from ${raw.table(table)} where id in (table wanted)`,
  );
  const { rows } = await raw<{ id: string; name: string | null }>`
    with wanted as (select unnest(${records.flatMap(idsOf)}::uuid[])) ${raw.join(lookups, raw` union all `)}`.execute(
    sql,
  );
  const people = await raw<{ id: string; name: string }>`
    select id, first_name || ' ' || last_name as name from participants
    where id = any (${records.flatMap((record) => personOf(record) ?? [])}::uuid[])`.execute(sql);
  return records.map((record) => {
    const ids = idsOf(record);
    return {
      ...record,
      participantName: people.rows.find(({ id }) => id === personOf(record))?.name ?? null,
      names: Object.fromEntries(rows.flatMap(({ id, name }) => (name && ids.includes(id) ? [[id, name]] : []))),
    };
  });
}
