import { sql as raw, type Updateable } from 'kysely';
import { allows, inStudy } from '#domain/access/permissions.ts';
import { MAY_VIEW_STUDIES } from '#domain/studies/access.ts';
import { missingFieldsOf } from '#domain/studies/rules.ts';
import { obstacleToRecruiting, stateOf } from '#domain/studies/status.ts';
import { studyRecordSchema, type StudyFields, type StudyRecord, type StudySiteRecord } from '#domain/studies/study.ts';
import { requirePermission, type Scope } from '#server/platform/access/member.ts';
import type { Sql, Tables } from '#server/platform/database/tables.ts';
import { found, Problem } from '#server/platform/http/problem.ts';

type StudyColumns = Updateable<Tables['studies']>;

const CONSENT_FORM_ID = raw`(select f.form_id from consent_versions v left join form_versions f on f.id = v.form_version_id
  where v.study_id = studies.id order by v.number desc limit 1)`;

export function readStudySites(sql: Sql, studyId: string): Promise<StudySiteRecord[]> {
  const cards = raw`select count(*) from enrolments e where e.study_id = ss.study_id and e.site_id = ss.site_id`;
  return sql
    .selectFrom('studySites as ss')
    .innerJoin('sites', 'sites.id', 'ss.siteId')
    .select(['ss.id as studySiteId', 'ss.siteId', 'sites.name as siteName', 'ss.state', 'ss.version'])
    .select(['ss.closureReason', 'ss.closureNote', 'ss.contactName', 'ss.contactPhone', 'ss.contactEmail'])
    .select([raw<number>`(${cards})`.as('candidates'), raw<number>`(${cards} and e.state = 'enrolled')`.as('enrolled')])
    .where('ss.studyId', '=', studyId)
    .orderBy('sites.name')
    .execute();
}

/** Checks no permission. A deleted study is not found. */
export async function readStudy(sql: Sql, studyId: string): Promise<StudyRecord> {
  const row = found(
    await sql
      .selectFrom('studies')
      .selectAll()
      .select(CONSENT_FORM_ID.as('consentFormId'))
      .where('id', '=', studyId)
      .where('deletedAt', 'is', null)
      .executeTakeFirst(),
  );
  const sites = await readStudySites(sql, studyId);
  return studyRecordSchema.parse({
    ...row,
    studyId,
    studyUuid: studyId,
    studyConsent: row.requiresConsent,
    state: stateOf(row),
    isPublished: row.status !== 'DRAFT',
    screeningBoardActive: sites.some(({ state }) => !obstacleToRecruiting(row, state)),
    missingFields: missingFieldsOf(row),
    sites,
    lastUpdate: row.updatedAt ?? row.createdAt,
  });
}

/** For the study's staff, whatever their role, and for those who administer studies. */
export function readVisibleStudy({ sql, member }: Scope, studyId: string): Promise<StudyRecord> {
  if (!allows(member.grants, MAY_VIEW_STUDIES)) requirePermission(member, inStudy(), { studyId });
  return readStudy(sql, studyId);
}

/** The study's row is the lock for its sites and staff too. It is read by a later statement, which sees the last holder's work. */
export async function lockStudy(sql: Sql, studyId: string): Promise<StudyRecord> {
  await raw`select from studies where id = ${studyId} for no key update`.execute(sql);
  return readStudy(sql, studyId);
}

export async function lockChangeableStudy(sql: Sql, studyId: string): Promise<StudyRecord> {
  const study = await lockStudy(sql, studyId);
  if (study.archived) throw new Problem(409, 'StudyIsArchived');
  return study;
}

export const toColumns = ({
  medicalCondition,
  ...fields
}: Partial<StudyFields>): Omit<StudyColumns, 'updatedAt' | 'deletedAt'> => ({
  ...fields,
  ...(medicalCondition && { medicalCondition: JSON.stringify(medicalCondition) }),
});

export async function writeStudy(sql: Sql, { studyId, version }: StudyRecord, columns: StudyColumns): Promise<void> {
  await sql
    .updateTable('studies')
    .set({ ...columns, version: version + 1, updatedAt: new Date() })
    .where('id', '=', studyId)
    .execute();
}

export async function listLabels(sql: Sql, column: 'studyTags' | 'searchTags' | 'intervention'): Promise<string[]> {
  const { rows } = await raw<{ label: string }>`
    select label from studies, unnest(${raw.ref(column)}) label where deleted_at is null
    group by label order by lower(label), label`.execute(sql);
  return rows.map(({ label }) => label);
}
