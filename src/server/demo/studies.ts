import { idOf, type ProvisionedOrganisation } from '../features/organisation/provision.ts';
import { createStudy, editStudy } from '../features/studies/edit.ts';
import { addSites } from '../features/studies/sites.ts';
import { advanceStudy } from '../features/studies/status.ts';
import { readStudy } from '../features/studies/store.ts';
import type { Scope } from '../platform/access/member.ts';
import { ARCHIVED_STUDY, DRAFT_STUDY, STUDY_DETAILS } from './study-details.ts';

/** Completes the studies that recruit. The organisation with a Halifax site also gets a draft and an archived one. */
export async function seedStudies(scope: Scope, { studyIds, siteIds }: ProvisionedOrganisation): Promise<void> {
  const { sql } = scope;
  for (const [trialId, studyId] of Object.entries(studyIds))
    await editStudy(sql, studyId, 1, STUDY_DETAILS[trialId] ?? {});
  if (!('HFX' in siteIds)) return;
  const draft = await createStudy(sql, DRAFT_STUDY);
  const { studyId } = await createStudy(sql, ARCHIVED_STUDY);
  for (const id of [draft.studyId, studyId]) await addSites(scope, id, [idOf(siteIds, 'HFX')], true);
  for (const event of ['announce', 'cancel', 'archive'] as const)
    await advanceStudy(sql, await readStudy(sql, studyId), event);
}
