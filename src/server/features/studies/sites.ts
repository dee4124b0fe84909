import { sql as raw } from 'kysely';
import type { StudySite } from '#domain/access/permissions.ts';
import { hasClosed } from '#domain/studies/status.ts';
import type { Contact, StudySiteRecord } from '#domain/studies/study.ts';
import { siteRecruitmentLifecycle } from '#machines/lifecycles/site-recruitment.ts';
import type { Scope } from '#server/platform/access/member.ts';
import type { Sql } from '#server/platform/database/tables.ts';
import { invalidInput, Problem } from '#server/platform/http/problem.ts';
import { CREATION, recordTransitions } from '#server/platform/lifecycle.ts';
import { mergeEdit } from '#server/platform/merge-edit.ts';
import { followSites, siteOf } from './status.ts';
import { lockChangeableStudy, readStudySites } from './store.ts';

/** A site that the study already has is left as it is. */
export async function addSites(
  { sql, member }: Scope,
  studyId: string,
  siteIds: readonly string[],
  addMe: boolean,
): Promise<StudySiteRecord[]> {
  const study = await lockChangeableStudy(sql, studyId);
  const known = await sql
    .selectFrom('sites')
    .select('id')
    .where('id', 'in', siteIds)
    .where('deletedAt', 'is', null)
    .forShare()
    .execute();
  if (known.length < siteIds.length) throw invalidInput([{ field: 'siteIds', code: 'NotFound' }]);
  const places = siteIds
    .filter((id) => !study.sites.some(({ siteId }) => siteId === id))
    .map((siteId) => ({ studyId, siteId }));
  if (places.length === 0) return study.sites;
  // A site that joins for follow-up must not reopen recruitment by the way.
  const start = hasClosed(study.state)
    ? ({ state: 'closed', closureReason: 'CLOSED_FOR_RECRUITMENT' } as const)
    : ({ state: 'recruiting' } as const);
  const added = await sql
    .insertInto('studySites')
    .values(places.map((place) => ({ ...place, ...start })))
    .returning(['id as recordId', 'studyId', 'siteId'])
    .execute();
  await recordTransitions(
    sql,
    siteRecruitmentLifecycle,
    added.map((site) => ({ ...CREATION, ...site, to: start.state })),
  );
  if (addMe)
    await sql
      .insertInto('studySiteStaff')
      .values(places.map((place) => ({ ...place, userId: member.userId })))
      .execute();
  return readStudySites(sql, studyId);
}

export async function detachSites(sql: Sql, studyId: string, siteIds: readonly string[]): Promise<void> {
  for (const table of ['study_site_staff', 'study_sites'])
    await raw`delete from ${raw.table(table)} where study_id = ${studyId} and site_id = any (${siteIds}::uuid[])`.execute(
      sql,
    );
}

export async function removeSites(sql: Sql, studyId: string, siteIds: readonly string[]): Promise<StudySiteRecord[]> {
  const study = await lockChangeableStudy(sql, studyId);
  const leaving = siteIds.map((siteId) => siteOf(study, siteId));
  const inUse = leaving.find(({ candidates }) => candidates > 0);
  if (inUse) throw new Problem(409, 'StudySiteHasCandidates', { name: inUse.siteName });
  if (study.isPublished && leaving.length === study.sites.length) throw new Problem(409, 'StudySitesRequired');
  await detachSites(sql, studyId, siteIds);
  return (await followSites(sql, studyId, 'close')).sites;
}

export async function editSiteContact(
  sql: Sql,
  { studyId, siteId }: StudySite,
  version: number,
  changes: Partial<Contact>,
): Promise<StudySiteRecord> {
  const site = siteOf(await lockChangeableStudy(sql, studyId), siteId);
  const changed = await mergeEdit(sql, site.studySiteId, site, version, changes);
  if (Object.keys(changed).length === 0) return site;
  const columns = { ...changed, version: site.version + 1 };
  await sql.updateTable('studySites').set(columns).where('id', '=', site.studySiteId).execute();
  return { ...site, ...columns };
}
