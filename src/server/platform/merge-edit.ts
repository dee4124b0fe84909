import { sql as raw } from 'kysely';
import { isSameValue, pickFields } from '#domain/platform/changes.ts';
import type { Sql } from './database/tables.ts';
import { Problem } from './http/problem.ts';

/**
 * Edits to different fields merge. An edit to a field that changed since `version` is refused, with both values.
 * `current` is the locked record. The caller writes the fields returned, if any, at its version plus one.
 */
export async function mergeEdit<Changes extends object>(
  sql: Sql,
  recordId: string,
  current: { version: number },
  version: number,
  changes: Changes,
): Promise<Partial<Changes>> {
  if (version > current.version) throw new Problem(409, 'VersionUnknown', { version });
  const stored = current as Record<string, unknown>;
  const changed = (Object.keys(changes) as (keyof Changes & string)[]).filter(
    (field) => changes[field] !== undefined && !isSameValue(stored[field], changes[field]),
  );
  if (changed.length === 0) return {};
  const { rows: stale } = await raw<{ field: keyof Changes & string }>`
    select field from field_versions
    where record_id = ${recordId} and field = any (${changed}) and version > ${version} order by field`.execute(sql);
  if (stale.length > 0) {
    const conflicts = stale.map(({ field }) => ({ field, theirs: stored[field], yours: changes[field] }));
    throw new Problem(
      409,
      'EditConflict',
      { fields: stale.map(({ field }) => field).join(', ') },
      { conflicts, current },
    );
  }
  await raw`
    insert into field_versions (record_id, field, version) select ${recordId}, unnest(${changed}::text[]), ${current.version + 1}
    on conflict (record_id, field) do update set version = excluded.version`.execute(sql);
  return pickFields(changes, changed);
}
