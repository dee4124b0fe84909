import type { OwnConsent } from '#contract/portal-consent.ts';
import type { Sql } from '#server/platform/database/tables.ts';
import { readVersions } from './store.ts';
import { approvedForm } from '../forms/evaluate.ts';

/** The version in force, with its form. Null if there is none, or it is on paper only. */
export async function readShownConsent(sql: Sql, studyId: string): Promise<OwnConsent['current']> {
  const [version] = await readVersions(sql, studyId);
  if (!version?.formVersionId) return null;
  const { definition } = await approvedForm(sql, version.formVersionId);
  return { ...version, formName: version.formName ?? '', json: definition };
}
