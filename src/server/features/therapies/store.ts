import { sql as raw, type Insertable } from 'kysely';
import {
  BLANK_THERAPY,
  MAX_THERAPIES,
  therapyFaults,
  therapySchema,
  type Therapy,
  type TherapyFields,
} from '#domain/therapies/therapy.ts';
import type { Sql, Tables } from '#server/platform/database/tables.ts';
import { found, invalidInput, Problem } from '#server/platform/http/problem.ts';
import { mergeEdit } from '#server/platform/merge-edit.ts';

export async function readTherapies(sql: Sql, participantId: string): Promise<Therapy[]> {
  const rows = await sql
    .selectFrom('therapies')
    .selectAll()
    .select('id as therapyId')
    .where('participantId', '=', participantId)
    .where('deletedAt', 'is', null)
    .orderBy(raw`lower(therapy_name)`)
    .orderBy('createdAt')
    .execute();
  return rows.map((row) => therapySchema.parse(row));
}

/** A fraction that was stored while the flag was on stays valid until the dose itself changes. */
async function toValidRow(
  sql: Sql,
  before: TherapyFields,
  changes: Partial<TherapyFields>,
): Promise<Omit<Insertable<Tables['therapies']>, 'participantId'>> {
  const after = { ...before, ...changes };
  const { releaseToggles } = await sql
    .selectFrom('organisations')
    .select('releaseToggles')
    .where('id', '=', raw<string>`current_org()`)
    .executeTakeFirstOrThrow();
  const faults = therapyFaults(after, releaseToggles.includes('decimal-doses') || after.dose === before.dose);
  if (faults.length > 0) throw invalidInput(faults);
  return {
    ...after,
    conditions: JSON.stringify(after.conditions),
    isBaselineMedication: after.isBaselineMedication === true,
    isContinuingEndStudy: after.isContinuingEndStudy === true,
  };
}

/** Lock the participant first. */
export async function addTherapy(sql: Sql, participantId: string, fields: Partial<TherapyFields>): Promise<Therapy> {
  const row = await toValidRow(sql, BLANK_THERAPY, fields);
  if ((await readTherapies(sql, participantId)).length >= MAX_THERAPIES)
    throw new Problem(409, 'TooManyTherapies', { max: MAX_THERAPIES });
  return sql
    .insertInto('therapies')
    .values({ ...row, participantId })
    .returningAll()
    .returning('id as therapyId')
    .executeTakeFirstOrThrow();
}

/** Lock the participant first. */
export async function editTherapy(
  sql: Sql,
  { participantId, therapyId, version }: Pick<Therapy, 'participantId' | 'therapyId' | 'version'>,
  changes: Partial<TherapyFields>,
): Promise<Therapy> {
  const current = found((await readTherapies(sql, participantId)).find((therapy) => therapy.therapyId === therapyId));
  const changed = await mergeEdit(sql, therapyId, current, version, changes);
  if (Object.keys(changed).length === 0) return current;
  const { therapyId: id, ...before } = current;
  const row = await toValidRow(sql, before, changed);
  return sql
    .updateTable('therapies')
    .set({ ...row, version: current.version + 1 })
    .where('id', '=', id)
    .returningAll()
    .returning('id as therapyId')
    .executeTakeFirstOrThrow();
}
