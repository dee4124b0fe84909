import { allows, atStudySite, type Grants, type StudySite } from '#domain/access/permissions.ts';

/** Where this person can open a card: on the conduct board once it is there, or else on the recruitment board. */
export function cardLink(
  grants: Grants,
  { studyId, siteId, cardId }: StudySite & { cardId: string | null },
  isEnrolled: boolean,
): string | undefined {
  const query = new URLSearchParams({ studyId, siteId, ...(cardId && { cardId }) }).toString();
  const place = { studyId, siteId };
  if (isEnrolled && allows(grants, atStudySite('STUDY_CONDUCT:VIEW'), place)) return `/study-conduct?${query}`;
  return allows(grants, atStudySite('SCREENING:VIEW'), place) ? `/recruitment?${query}` : undefined;
}
