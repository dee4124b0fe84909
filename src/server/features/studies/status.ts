import { sql as raw } from 'kysely';
import type { StudySite } from '#domain/access/permissions.ts';
import type { Fault } from '#domain/platform/faults.ts';
import {
  CLOSURE_REASONS,
  factsOf,
  obstacleToRecruiting,
  siteRefusalOf,
  STATUS_OF,
  studyRefusalOf,
} from '#domain/studies/status.ts';
import type { ClosureReason, SiteEvent, StudyEvent } from '#domain/studies/status.ts';
import type { StudyRecord, StudySiteRecord } from '#domain/studies/study.ts';
import { nextState } from '#machines/lifecycles/next-state.ts';
import { siteRecruitmentLifecycle } from '#machines/lifecycles/site-recruitment.ts';
import { studyLifecycle } from '#machines/lifecycles/study.ts';
import { giveReason } from '#server/platform/audit/events.ts';
import type { Sql } from '#server/platform/database/tables.ts';
import { found } from '#server/platform/http/problem.ts';
import { advance } from '#server/platform/lifecycle.ts';
import { mergeEdit } from '#server/platform/merge-edit.ts';
import { lockStudy, readStudy, writeStudy } from './store.ts';

/** `study` is locked. An event that was decided before someone else changed the status is refused. */
export async function advanceStudy(
  sql: Sql,
  study: StudyRecord,
  event: StudyEvent,
  version = study.version,
): Promise<void> {
  const { studyId } = study;
  const facts = factsOf(study);
  const state = await advance(sql, studyLifecycle, {
    recordId: studyId,
    studyId,
    from: study.state,
    facts,
    event: { type: event },
    explainRefusal: () => studyRefusalOf(study.state, event, facts, study.missingFields),
  });
  await mergeEdit(sql, studyId, study, version, { state });
  await writeStudy(sql, study, state === 'archived' ? { archived: true } : { status: STATUS_OF[state] });
}

/** After the sites of a locked study changed: offers its lifecycle `event`, which it takes only if the study must follow. */
export async function followSites(sql: Sql, studyId: string, event: 'close' | 'siteReopens'): Promise<StudyRecord> {
  const study = await readStudy(sql, studyId);
  if (nextState(studyLifecycle, study.state, factsOf(study), { type: event })) await advanceStudy(sql, study, event);
  return study;
}

export const siteOf = (study: StudyRecord, siteId: string): StudySiteRecord =>
  found(study.sites.find((site) => site.siteId === siteId));

interface SiteStep {
  event: SiteEvent;
  version: number;
  reason?: ClosureReason;
  note?: string;
}

export async function advanceSite(
  sql: Sql,
  { studyId, siteId }: StudySite,
  { event, version, reason, note }: SiteStep,
): Promise<StudySiteRecord> {
  const study = await lockStudy(sql, studyId);
  const site = siteOf(study, siteId);
  if (reason) await giveReason(sql, [CLOSURE_REASONS[reason], note].filter(Boolean).join(': '));
  const state = await advance(sql, siteRecruitmentLifecycle, {
    recordId: site.studySiteId,
    studyId,
    siteId,
    from: site.state,
    facts: { studyState: study.state },
    event: { type: event },
    explainRefusal: () => siteRefusalOf(site.state, event, study.state),
  });
  await mergeEdit(sql, site.studySiteId, site, version, { state });
  await sql
    .updateTable('studySites')
    .set({ state, closureReason: reason ?? null, closureNote: note || null, version: site.version + 1 })
    .where('id', '=', site.studySiteId)
    .execute();
  return siteOf(await followSites(sql, studyId, event === 'close' ? 'close' : 'siteReopens'), siteId);
}

/** Why a study site takes no new candidates, if so. The answer holds until the transaction ends. */
export async function findObstacleToRecruiting(sql: Sql, { studyId, siteId }: StudySite): Promise<Fault | undefined> {
  await raw`select from studies where id = ${studyId} for share`.execute(sql);
  const place = await sql
    .selectFrom('studySites as ss')
    .innerJoin('studies', 'studies.id', 'ss.studyId')
    .select(['studies.status', 'studies.archived', 'studies.isActive', 'ss.state'])
    .where('ss.studyId', '=', studyId)
    .where('ss.siteId', '=', siteId)
    .executeTakeFirst();
  return place ? obstacleToRecruiting(place, place.state) : { code: 'StudySiteForbiddenAccess' };
}
