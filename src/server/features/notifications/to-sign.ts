import { sql as raw, type RawBuilder } from 'kysely';
import type { Grants, StudySite } from '#domain/access/permissions.ts';
import type { Page, Paging } from '#domain/platform/paging.ts';
import { mayOnSubmission } from '#domain/submissions/rights.ts';
import { PURPOSES, type Purpose } from '#domain/submissions/submission.ts';
import type { Scope } from '#server/platform/access/member.ts';
import { countAssignments, findAssignments, VIEWS, type AssignmentRow } from '../submissions/assignments.ts';

const whereMaySign = (grants: Grants): (StudySite & { purpose: Purpose })[] =>
  grants.studySites
    .flatMap(({ studyId, siteId }) => PURPOSES.map((purpose) => ({ studyId, siteId, purpose })))
    .filter((place) => mayOnSubmission(grants, 'sign', place));

function awaitsSignature(grants: Grants, inStudy?: string): RawBuilder<unknown> {
  const places = whereMaySign(grants).filter(({ studyId }) => studyId === (inStudy ?? studyId));
  return raw`${VIEWS.toSign} and s.study_id in (select id from studies where not archived)
    and (s.study_id, s.site_id, s.purpose) in (select * from unnest(${places.map(({ studyId }) => studyId)}::uuid[],
      ${places.map(({ siteId }) => siteId)}::uuid[], ${places.map(({ purpose }) => purpose)}::text[]))`;
}

/** By study, for each study in which the member may sign. */
export async function countToSign(scope: Scope): Promise<Map<string, number>> {
  const { grants } = scope.member;
  const none = whereMaySign(grants).map(({ studyId }) => [studyId, 0] as const);
  return new Map(none.length > 0 ? [...none, ...(await countAssignments(scope, awaitsSignature(grants)))] : []);
}

export async function readToSign(
  scope: Scope,
  { studyId, page, size }: Paging & { studyId?: string },
): Promise<Page<AssignmentRow>> {
  const condition = awaitsSignature(scope.member.grants, studyId);
  const counts = await countAssignments(scope, condition);
  return {
    content: await findAssignments(
      scope,
      condition,
      raw`order by s.submitted_at, s.id limit ${size} offset ${page * size}`,
    ),
    totalElements: [...counts.values()].reduce((sum, count) => sum + count, 0),
    size,
  };
}
