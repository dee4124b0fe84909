import { sql as raw } from 'kysely';
import { studyFaults, nctIdOf } from '#domain/studies/rules.ts';
import type { StudyChanges } from '#domain/studies/study-input.ts';
import { BLANK_STUDY, type StudyFields, type StudyRecord } from '#domain/studies/study.ts';
import { studyLifecycle } from '#machines/lifecycles/study.ts';
import type { Sql } from '#server/platform/database/tables.ts';
import { fieldConflict } from '#server/platform/http/field-conflict.ts';
import { invalidInput, Problem } from '#server/platform/http/problem.ts';
import { CREATION, recordTransitions } from '#server/platform/lifecycle.ts';
import { mergeEdit } from '#server/platform/merge-edit.ts';
import { addDefaultBoardOptions } from '../boards/options.ts';
import { requireMedia } from '../files/media.ts';
import { detachSites } from './sites.ts';
import { lockChangeableStudy, readStudy, toColumns, writeStudy } from './store.ts';

/** An NCT id counts in either field. Other alternative ids, such as a protocol number, may repeat. */
async function requireFreeIds(sql: Sql, changes: Partial<StudyFields>, studyId?: string): Promise<void> {
  const ids = {
    trialId: changes.trialId,
    alternativeTrialId: nctIdOf({ trialId: '', alternativeTrialId: changes.alternativeTrialId ?? null }),
  };
  for (const [field, id] of Object.entries(ids)) {
    if (!id) continue;
    await raw`select pg_advisory_xact_lock(hashtext('trialhead.studyIds' || current_org()))`.execute(sql);
    const { rows } = await raw<{ name: string }>`
      select trial_name as name from studies where deleted_at is null and id is distinct from ${studyId ?? null}::uuid
        and (upper(trial_id) = upper(${id}) or (alternative_trial_id = ${id} and alternative_trial_id ~ '^NCT[0-9]{8}$'))`.execute(
      sql,
    );
    if (rows[0]) throw fieldConflict({ field, code: 'StudyIdTaken', params: { id, name: rows[0].name } });
  }
}

async function requireValid(sql: Sql, changes: Partial<StudyFields>, before?: StudyRecord): Promise<void> {
  const faults = studyFaults({ ...(before ?? BLANK_STUDY), ...changes }, before);
  if (faults.length > 0) throw invalidInput(faults);
  if (changes.image) await requireMedia(sql, changes.image, 'image', 'image');
  if (changes.video) await requireMedia(sql, changes.video, 'video', 'video');
  await requireFreeIds(sql, changes, before?.studyId);
}

export async function createStudy(sql: Sql, fields: StudyChanges): Promise<StudyRecord> {
  await requireValid(sql, fields);
  const { id: studyId } = await sql
    .insertInto('studies')
    .values({ ...toColumns({ ...BLANK_STUDY, ...fields }), status: 'DRAFT' })
    .returning('id')
    .executeTakeFirstOrThrow();
  await addDefaultBoardOptions(sql, studyId);
  await recordTransitions(sql, studyLifecycle, [{ ...CREATION, recordId: studyId, studyId, to: 'draft' }]);
  return readStudy(sql, studyId);
}

export async function editStudy(
  sql: Sql,
  studyId: string,
  version: number,
  changes: StudyChanges,
): Promise<StudyRecord> {
  const before = await lockChangeableStudy(sql, studyId);
  const changed = await mergeEdit(sql, studyId, before, version, changes);
  if (Object.keys(changed).length === 0) return before;
  await requireValid(sql, changed, before);
  await writeStudy(sql, before, toColumns(changed));
  return readStudy(sql, studyId);
}

export async function hideStudy(sql: Sql, studyId: string): Promise<void> {
  const study = await lockChangeableStudy(sql, studyId);
  if (study.sites.some(({ candidates }) => candidates > 0)) throw new Problem(409, 'StudyHasParticipants');
  await detachSites(
    sql,
    studyId,
    study.sites.map(({ siteId }) => siteId),
  );
  await writeStudy(sql, study, { deletedAt: new Date() });
}
