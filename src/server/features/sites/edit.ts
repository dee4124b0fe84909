import { sql as raw } from 'kysely';
import { foldText } from '#domain/platform/text.ts';
import { freeSiteCode, MAX_SITES, siteFaults, type Site, type SiteFields } from '#domain/sites/site.ts';
import type { Scope } from '#server/platform/access/member.ts';
import type { Sql } from '#server/platform/database/tables.ts';
import { fieldConflict } from '#server/platform/http/field-conflict.ts';
import { found, invalidInput, Problem } from '#server/platform/http/problem.ts';
import { mergeEdit } from '#server/platform/merge-edit.ts';
import { lockOrganisation } from '../organisation/store.ts';
import { readSites } from './store.ts';

type Changes = Partial<SiteFields>;

/** Names and codes are unique whatever their case and accents, so the organisation's row is the lock. */
async function lockSites(sql: Sql): Promise<{ id: string; name: string; code: string }[]> {
  await lockOrganisation(sql);
  return sql.selectFrom('sites').select(['id', 'name', 'code']).where('deletedAt', 'is', null).execute();
}

function requireUnique(others: readonly { name: string; code: string }[], { name, code }: Changes): void {
  if (name && others.some((other) => foldText(other.name) === foldText(name)))
    throw fieldConflict({ field: 'name', code: 'SiteNameTaken' });
  const holder = others.find((other) => other.code.toUpperCase() === code);
  if (holder) throw fieldConflict({ field: 'code', code: 'SiteCodeTaken', params: { name: holder.name } });
}

function requireConsistent(fields: Changes): void {
  const faults = siteFaults(fields);
  if (faults.length > 0) throw invalidInput(faults);
}

const asJson = (location: Changes['location']): string | null | undefined => location && JSON.stringify(location);

export async function insertSite({ sql, member }: Scope, fields: Changes & { name: string }): Promise<Site> {
  const others = await lockSites(sql);
  if (others.length >= MAX_SITES) throw new Problem(422, 'TooManySites', { max: MAX_SITES });
  requireConsistent(fields);
  requireUnique(others, fields);
  const { id } = await sql
    .insertInto('sites')
    .values({
      ...fields,
      code:
        fields.code ??
        freeSiteCode(
          fields.name,
          others.map(({ code }) => code.toUpperCase()),
        ),
      timeZone: fields.timeZone ?? member.timeZone,
      location: asJson(fields.location),
    })
    .returning('id')
    .executeTakeFirstOrThrow();
  return found((await readSites(sql, id))[0]);
}

export async function editSite(sql: Sql, siteId: string, version: number, changes: Changes): Promise<Site> {
  const others = (await lockSites(sql)).filter(({ id }) => id !== siteId);
  const site = found((await readSites(sql, siteId))[0]);
  if (changes.code === null) throw invalidInput([{ field: 'code', code: 'Required' }]);
  const changed = await mergeEdit(sql, siteId, site, version, { ...changes, code: changes.code });
  if (Object.keys(changed).length === 0) return site;
  if (changed.code && site.isCodeFixed) throw fieldConflict({ field: 'code', code: 'SiteCodeFixed' });
  requireConsistent({ ...site, ...changed });
  requireUnique(others, changed);
  await sql
    .updateTable('sites')
    .set({ ...changed, location: asJson(changed.location), version: site.version + 1 })
    .where('id', '=', siteId)
    .execute();
  return found((await readSites(sql, siteId))[0]);
}

export async function hideSite(sql: Sql, siteId: string): Promise<void> {
  await lockOrganisation(sql);
  // Waits for whoever is giving the site to a study or a person, so that the counts below include them.
  await sql.selectFrom('sites').select('id').where('id', '=', siteId).forUpdate().execute();
  const site = found((await readSites(sql, siteId))[0]);
  const { rows } = await raw<{ users: number; participants: number }>`select
    (select count(*) from users where home_site_id = ${siteId}) as users,
    (select count(*) from participants where home_site_id = ${siteId} and deleted_at is null) as participants`.execute(
    sql,
  );
  const uses = { studies: site.studyCount, ...found(rows[0]) };
  if (Object.values(uses).some((count) => count > 0)) throw new Problem(409, 'SiteInUse', uses);
  await sql
    .updateTable('sites')
    .set({ deletedAt: new Date(), version: site.version + 1 })
    .where('id', '=', siteId)
    .execute();
}
