import { sql as raw, type RawBuilder } from 'kysely';
import type { StudySite } from '#domain/access/permissions.ts';
import { MAY_VIEW_BOARD } from '#domain/boards/enrolment.ts';
import { MAY_SEE_CONDUCT } from '#domain/visits/rights.ts';
import type { Member, Scope } from '#server/platform/access/member.ts';
import { found, Problem } from '#server/platform/http/problem.ts';
import { isWhereAllowed } from '../visits/encounter-store.ts';

/** True of a row about a person at a study site, if the member may open their card: any with Screening, an enrolled one with Study conduct. */
export const isOnMyBoards = (member: Member, alias: string): RawBuilder<boolean> =>
  raw<boolean>`(${isWhereAllowed(member, MAY_VIEW_BOARD, alias)} or (${isWhereAllowed(member, MAY_SEE_CONDUCT, alias)} and exists (
    select from enrolments card where card.participant_id = ${raw.ref(`${alias}.participant_id`)}
      and card.study_id = ${raw.ref(`${alias}.study_id`)} and card.state = 'enrolled')))`;

export async function requireOnMyBoards(
  { sql, member }: Scope,
  { studyId, siteId, cardId }: StudySite & { cardId: string },
): Promise<void> {
  const { rows } = await raw<{ isMine: boolean }>`
    select ${isOnMyBoards(member, 'e')} as is_mine from enrolments e
    where e.id = ${cardId} and e.study_id = ${studyId} and e.site_id = ${siteId}`.execute(sql);
  if (!found(rows[0]).isMine) throw new Problem(403, 'NotAllowed');
}
