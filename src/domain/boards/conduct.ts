import { atStudySite } from '../access/permissions.ts';
import type { DctStatus } from '../digital/invite.ts';
import type { Fault } from '../platform/faults.ts';
import type { Ending, ParticipationState } from '../visits/participation.ts';
import type { EnrolmentState } from './enrolment.ts';
import { isFinalColumn, type BoardColumn } from './options.ts';

/** Of a card on either board. Study conduct alone reaches only the enrolled. */
export const MAY_SEE_CARDS = atStudySite('SCREENING:VIEW', 'STUDY_CONDUCT:VIEW');

const ENDING_BY_COLUMN: Partial<Record<string, Ending>> = {
  completed: 'complete',
  withdrawn: 'withdraw',
  lostToFollowUp: 'loseToFollowUp',
};

/** What dropping a card on a column asks of the participation lifecycle, if anything. */
export const endingOf = ({ belongsTo }: BoardColumn): Ending | undefined => ENDING_BY_COLUMN[belongsTo];

/** Where a person stands in a study: how it ended, if they have left, and otherwise their stage of enrolment. */
export function standingOf(card: {
  state: EnrolmentState;
  participationState?: ParticipationState | null;
}): EnrolmentState | Exclude<ParticipationState, 'onStudy' | 'voided'> {
  const { state, participationState: ended } = card;
  return !ended || ended === 'onStudy' || ended === 'voided' ? state : ended;
}

/** All that the rules of a move look at. */
export interface ConductFacts {
  columnId: string;
  /** The first visit without an outcome, from the card's column on. */
  openVisitId: string | null;
  isActive: boolean;
  /** Null outside a digital study. */
  dctStatus?: DctStatus | null;
}

/** A card may go back freely, and forward as far as its first visit without an outcome. It may leave the study from anywhere. */
export function obstacleToMove(
  columns: readonly BoardColumn[],
  facts: ConductFacts,
  to: BoardColumn,
): Fault | undefined {
  const from = columns.find(({ id }) => id === facts.columnId);
  if (from?.id === to.id) return { code: 'CardAlreadyThere' };
  if (!from || isFinalColumn(from)) return { code: 'CardHasLeft' };
  if (to.needsActiveStatus && !facts.isActive) return { code: 'ColumnNeedsActiveStatus' };
  if (to.needsActiveStatus && (facts.dctStatus === 'NOT_REGISTERED' || facts.dctStatus === 'INVITE_SENT'))
    return { code: 'ColumnNeedsRegistration' };
  const open = columns.find(({ id }) => id === facts.openVisitId);
  if (!open) return undefined;
  const stageOf = (column: BoardColumn): number => columns.findIndex(({ belongsTo }) => belongsTo === column.belongsTo);
  const passesIt = isFinalColumn(to)
    ? to.kind === 'completed' && from.belongsTo === open.id
    : stageOf(to) > stageOf(open);
  return passesIt ? { code: 'VisitNotComplete', params: { visit: open.title } } : undefined;
}
