import { sql as raw, type RawBuilder } from 'kysely';
import { getLifecycleFigures, type PlaceQuery } from '#contract/workflows.ts';
import { allows, atStudySite } from '#domain/access/permissions.ts';
import type { Member } from '#server/platform/access/member.ts';
import { Problem } from '#server/platform/http/problem.ts';

const COUNTS_HERE = atStudySite(...getLifecycleFigures.permission.anyOf);

/** True of a row whose `study_id` and `site_id` were asked for, where the member's role at that study site may count. */
export function isInPlaces(
  { grants }: Member,
  { studyId, siteId }: PlaceQuery,
  spansSites = false,
): RawBuilder<boolean> {
  const places = grants.studySites
    .filter((place) => place.studyId === (studyId ?? place.studyId) && place.siteId === (siteId ?? place.siteId))
    .filter((place) => allows(grants, COUNTS_HERE, place));
  // Zeros would read as "nobody was recruited there".
  if (places.length === 0 && (studyId ?? siteId)) throw new Problem(403, 'StudySiteForbiddenAccess');
  if (spansSites) return raw<boolean>`study_id = any (${places.map((place) => place.studyId)}::uuid[])`;
  return raw<boolean>`(study_id, site_id) in (select * from unnest(
    ${places.map((place) => place.studyId)}::uuid[], ${places.map((place) => place.siteId)}::uuid[]))`;
}
