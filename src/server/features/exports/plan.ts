import { sql as raw, type RawBuilder } from 'kysely';
import { allows } from '#domain/access/permissions.ts';
import { itemsOf } from '#domain/exports/items.ts';
import type { OdmUser } from '#domain/exports/odm/metadata.ts';
import { discloser, sensitiveIn } from '#domain/exports/privacy.ts';
import { MAY_EXPORT_AT_SITE, mayExportIdentifiers } from '#domain/exports/rights.ts';
import type { ExportedForm, ExportedVersion, StudyDescription } from '#domain/exports/study-data.ts';
import { isApproved, versionLabel } from '#domain/forms/form.ts';
import { foldText } from '#domain/platform/text.ts';
import { requirePermission, type Member, type Scope } from '#server/platform/access/member.ts';
import { found } from '#server/platform/http/problem.ts';
import { studyVisits } from './visits.ts';

interface PlannedVersion {
  form: ExportedForm;
  version: ExportedVersion;
  disclose: ReturnType<typeof discloser>;
}

/** What is settled before the first answer is read. */
export interface ExportPlan extends StudyDescription {
  versions: Map<string, PlannedVersion>;
}

const sitesFor = ({ grants }: Member, studyId: string, purpose: keyof typeof MAY_EXPORT_AT_SITE): string[] =>
  grants.studySites
    .filter((place) => place.studyId === studyId && allows(grants, MAY_EXPORT_AT_SITE[purpose], place))
    .map(({ siteId }) => siteId);

/** True of a row of `submissions s` that the member may export. */
export const isExportable = (member: Member, studyId: string): RawBuilder<boolean> =>
  raw<boolean>`(s.study_id = ${studyId} and s.unassigned_at is null and s.site_id = any (
    case s.purpose when 'screening' then ${sitesFor(member, studyId, 'screening')}::uuid[] else ${sitesFor(member, studyId, 'conduct')}::uuid[] end))`;

export const slugOf = (name: string): string =>
  foldText(name)
    .replace(/[^a-z\d]+/g, '-')
    .slice(0, 50)
    .replace(/^-|-$/g, '');

async function planForms(
  { sql }: Scope,
  studyId: string,
  hasIdentifiers: boolean,
  language?: string,
): Promise<PlannedVersion[]> {
  const stored = await sql
    .selectFrom('formVersions as v')
    .innerJoin('forms as f', 'f.id', 'v.formId')
    .select(['f.name', 'v.formId', 'v.id', 'v.number', 'v.state', 'v.integrityKey', 'v.definition'])
    .where('f.studyId', '=', studyId)
    .orderBy('f.createdAt')
    .orderBy('f.id')
    .orderBy('v.number')
    .execute();
  const keys = new Set(['codebook']);
  return [...new Map(stored.map(({ formId, name }) => [formId, name]))].flatMap(([formId, name]) => {
    const own = stored.filter((row) => row.formId === formId);
    const sensitive = sensitiveIn(own.map(({ definition }) => definition));
    const stem = slugOf(name) || 'form';
    let key = stem;
    for (let count = 2; keys.has(key); count += 1) key = `${stem}-${count}`;
    keys.add(key);
    const versions = own
      .filter(({ state }) => isApproved(state))
      .map(({ id, number, integrityKey, definition }) => ({
        formVersionId: id,
        label: versionLabel(number),
        integrityKey,
        definition,
        items: itemsOf(definition, language).filter(
          ({ question }) => hasIdentifiers || !sensitive.identifying.has(question.name),
        ),
      }));
    const form = { formId, name, key, versions };
    return versions.map((version) => ({ form, version, disclose: discloser(version.definition, sensitive) }));
  });
}

export async function planExport(
  scope: Scope,
  studyId: string,
  hasIdentifiers: boolean,
  language?: string,
): Promise<ExportPlan> {
  const { sql, member } = scope;
  if (hasIdentifiers) requirePermission(member, mayExportIdentifiers, undefined, 'ExportIdentifiersNotAllowed');
  const study = found(
    await sql
      .selectFrom('studies')
      .select(['trialId', 'trialName', 'trialFullName'])
      .where('id', '=', studyId)
      .executeTakeFirst(),
  );
  const siteIds = [...sitesFor(member, studyId, 'screening'), ...sitesFor(member, studyId, 'conduct')];
  const { rows: sites } = await raw<StudyDescription['sites'][number]>`
    select id as site_id, name, created_at::date as since from sites where id = any (${siteIds}::uuid[]) order by name`.execute(
    sql,
  );
  const planned = await planForms(scope, studyId, hasIdentifiers, language);
  const name = study.trialName || study.trialId || studyId;
  return {
    studyId,
    name,
    fullName: study.trialFullName || name,
    protocol: study.trialId || name,
    sites,
    visits: await studyVisits(sql, studyId),
    forms: [...new Set(planned.map(({ form }) => form))],
    versions: new Map(planned.map((one) => [one.version.formVersionId, one])),
    hasIdentifiers,
  };
}

/** Whoever has changed or signed these people's answers, and the sites' staff, who could while the export runs. */
export async function readUsers(
  { sql }: Scope,
  { studyId, sites }: ExportPlan,
  participantIds: string[],
): Promise<OdmUser[]> {
  const { rows } = await raw<OdmUser>`
    select id as user_id, first_name || ' ' || last_name as full_name from users where id in (
      select user_id from study_site_staff where study_id = ${studyId} and site_id = any (${sites.map(({ siteId }) => siteId)}::uuid[])
      union select actor_id from audit_events where participant_id = any (${participantIds}::uuid[]) and study_id = ${studyId}
        and record_type in ('form_answers', 'submission_signatures'))
    order by last_name, id`.execute(sql);
  return rows;
}
