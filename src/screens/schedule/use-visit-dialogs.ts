import type { Schedule } from '#contract/encounters.ts';
import type { CorrectionReason } from '#domain/boards/enrolment.ts';
import type { Encounter } from '#domain/visits/encounter.ts';
import { MAY_BOOK, MAY_CONDUCT, MAY_CORRECT_CONDUCT, mayRecord } from '#domain/visits/rights.ts';
import { nextState } from '#machines/lifecycles/next-state.ts';
import { visitStatusLifecycle, type VisitEvent } from '#machines/lifecycles/visit-status.ts';
import * as service from '#services/encounters.ts';
import type { Subject } from '#services/submissions.ts';
import { useAccount } from '../session/use-account.ts';
import { useVisitChange, type VisitChange } from './use-visit-change.ts';

export const OUTCOMES = { complete: 'completed', miss: 'missed', cancel: 'cancelled', schedule: 'scheduled' } as const;
export type Outcome = keyof typeof OUTCOMES;

export interface VisitActs {
  outcomes: Outcome[];
  mayCorrect: boolean;
  mayBook: boolean;
  mayCancelBooking: boolean;
  mayStartForms: boolean;
}

/** What the lifecycle and the person's role together allow. */
export function useVisitActs(): (encounter: Encounter) => VisitActs {
  const { may } = useAccount();
  return (encounter) => {
    const { state, isFrozen, redacted, hasLeft } = encounter;
    const can = (type: VisitEvent): boolean =>
      !isFrozen && !redacted && nextState(visitStatusLifecycle, state, {}, { type }) !== undefined;
    const isOffered = (outcome: Outcome): boolean => outcome !== 'schedule' || (state === 'missed' && !hasLeft);
    const mayBook = can('schedule') && !hasLeft && may(state === 'missed' ? mayRecord(encounter) : MAY_BOOK, encounter);
    return {
      outcomes: may(mayRecord(encounter), encounter)
        ? (Object.keys(OUTCOMES) as Outcome[]).filter((outcome) => can(outcome) && isOffered(outcome))
        : [],
      mayCorrect: can('correct') && !encounter.isStopped && may(MAY_CORRECT_CONDUCT, encounter),
      mayBook: mayBook && !encounter.isDeceased,
      mayCancelBooking: mayBook && state === 'scheduled' && encounter.start !== null,
      mayStartForms: !isFrozen && state !== 'cancelled' && state !== 'missed' && may(MAY_CONDUCT, encounter),
    };
  };
}

export function useOutcome(
  encounter: Encounter,
  event: Outcome,
  onClose: () => void,
): VisitChange<{ actualDate: string; reason: string }> {
  const { encounterId, today, version } = encounter;
  // Offering today for the baseline visit would move a baseline date that is already set, and every window with it.
  const expected = encounter.isBaseline ? encounter.targetDate : encounter.bookedDate;
  return useVisitChange({
    initial: { actualDate: expected && expected < today ? expected : today, reason: '' },
    version,
    onClose,
    save: ({ actualDate, reason }, sent, key) =>
      service.changeVisitStatus(
        encounterId,
        { ...sent, event, reason: reason.trim() || undefined, ...(event === 'complete' && { actualDate }) },
        key,
      ),
  });
}

export interface Correction {
  corrects: 'date' | 'status';
  actualDate: string;
  reason: CorrectionReason;
  note: string;
}

export function useCorrection(
  { encounterId, actualDate, version }: Encounter,
  onClose: () => void,
): VisitChange<Correction> {
  return useVisitChange<Correction>({
    initial: {
      corrects: actualDate ? 'date' : 'status',
      actualDate: actualDate ?? '',
      reason: 'errorInEntry',
      note: '',
    },
    version,
    onClose,
    save: ({ corrects, ...values }, sent, key) =>
      service.correctVisit(
        encounterId,
        { ...values, ...sent, actualDate: corrects === 'date' ? values.actualDate : undefined },
        key,
      ),
  });
}

export const useCancelledBooking = ({ encounterId, version }: Encounter, onClose: () => void): VisitChange<object> =>
  useVisitChange({
    initial: {},
    version,
    onClose,
    save: (_, sent, key) => service.cancelBooking(encounterId, sent.version, key),
  });

type Participation = NonNullable<Schedule['participation']>;

export const useBaseline = (
  subject: Subject,
  participation: Participation,
  onClose: () => void,
): VisitChange<{ baselineDate: string; reason: string }> =>
  useVisitChange({
    initial: { baselineDate: participation.baselineDate ?? '', reason: '' },
    version: participation.version,
    onClose,
    save: ({ baselineDate, reason }, { version }, key) =>
      service.setBaseline(subject, { version, baselineDate, reason: reason.trim() || undefined }, key),
  });

export const useRandomisation = (
  subject: Subject,
  participation: Participation,
  today: string,
  onClose: () => void,
): VisitChange<Record<'randomisedOn' | 'randomisationNumber' | 'groupId' | 'reason', string>> =>
  useVisitChange({
    initial: {
      randomisedOn: participation.randomisedOn ?? today,
      randomisationNumber: participation.randomisationNumber ?? '',
      groupId: participation.randomisationGroupId ?? '',
      reason: '',
    },
    version: participation.version,
    onClose,
    save: ({ groupId, reason, ...values }, { version }, key) =>
      service.setRandomisation(
        subject,
        { ...values, version, groupId: groupId || null, reason: reason.trim() || undefined },
        key,
      ),
  });
