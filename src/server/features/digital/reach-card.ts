import { allows, type Rule } from '#domain/access/permissions.ts';
import { MAY_VIEW_BOARD } from '#domain/boards/enrolment.ts';
import { requirePermission, type Scope } from '#server/platform/access/member.ts';
import { Problem } from '#server/platform/http/problem.ts';
import { requireOpenStudy } from '../forms/locked-form.ts';
import { findCard, type StudyCard } from '../submissions/assign.ts';

interface Address {
  studyId: string;
  participantId: string;
  siteId?: string;
}

/** Study conduct alone reaches only the enrolled, as on the boards. */
export async function reachCard(scope: Scope, address: Address, rule: Rule, toChange = false): Promise<StudyCard> {
  const card = await findCard(scope, address, toChange);
  const isShown = card.state === 'enrolled' || allows(scope.member.grants, MAY_VIEW_BOARD, card);
  if (!isShown || (address.siteId ?? card.siteId) !== card.siteId) throw new Problem(404, 'NotFound');
  requirePermission(scope.member, rule, card);
  if (toChange) await requireOpenStudy(scope.sql, card.studyId);
  return card;
}
