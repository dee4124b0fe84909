import { atStudySite } from '../access/permissions.ts';
import type { Fault } from '../platform/faults.ts';

export const OPEN_STATES = ['lead', 'contacted', 'prescreening', 'screening'] as const;
export const ENROLMENT_STATES = [...OPEN_STATES, 'enrolled', 'notEnrolled'] as const;
export type EnrolmentState = (typeof ENROLMENT_STATES)[number];

/** The events that need no reason. */
export const PLAIN_MOVES = ['returnToLead', 'contact', 'prescreen', 'screen', 'enrol'] as const;
export const CORRECTIONS = ['clearNotEnrolled', 'correctEnrolment'] as const;
export type Correction = (typeof CORRECTIONS)[number];
export type EnrolmentEvent = (typeof PLAIN_MOVES)[number] | 'markNotEnrolled' | Correction;

/** What dropping a card on a column asks of the lifecycle. */
export const EVENT_LEADING_TO = {
  lead: 'returnToLead',
  contacted: 'contact',
  prescreening: 'prescreen',
  screening: 'screen',
  enrolled: 'enrol',
  notEnrolled: 'markNotEnrolled',
} as const satisfies Record<EnrolmentState, EnrolmentEvent>;

/** With the words that the audit trail records. */
export const CORRECTION_REASONS = {
  errorInEntry: 'Error in Entry',
  reconsiderationOfData: 'Reconsideration of Data',
  errorInProcess: 'Error in Process',
} as const;
export type CorrectionReason = keyof typeof CORRECTION_REASONS;

export const correctionText = ({ reason, note }: { reason: CorrectionReason; note?: string | null }): string =>
  note ? `${CORRECTION_REASONS[reason]}: ${note}` : CORRECTION_REASONS[reason];

export const MAX_NOTE_LENGTH = 500;

/** All that the lifecycle's guards look at. */
export interface EnrolmentFacts {
  incomplete: boolean;
  deceased: boolean;
  screeningFailure: boolean;
  /** The study requires a consent, and none that is up to date is on record. */
  lacksConsent?: boolean;
  previousState: EnrolmentState | null;
}

export const MAY_VIEW_BOARD = atStudySite('SCREENING:VIEW');
export const MAY_CHANGE_CARDS = atStudySite('SCREENING:CONTRIBUTE', 'SCREENING:OWN');
export const MAY_CORRECT = {
  clearNotEnrolled: atStudySite('SCREENING:OWN', 'STUDY_CONDUCT:OWN'),
  correctEnrolment: atStudySite('STUDY_CONDUCT:OWN'),
};

export const isCorrection = (event: EnrolmentEvent): event is Correction => event in MAY_CORRECT;

export const ruleFor = (event: EnrolmentEvent): typeof MAY_CHANGE_CARDS =>
  isCorrection(event) ? MAY_CORRECT[event] : MAY_CHANGE_CARDS;

export const isFinal = (state: EnrolmentState): boolean => state === 'enrolled' || state === 'notEnrolled';

export function obstacleToEnrolment(facts: EnrolmentFacts): Fault | undefined {
  if (facts.deceased) return { code: 'EnrolDeceased' };
  if (facts.screeningFailure) return { code: 'EnrolScreeningFailure' };
  if (facts.incomplete) return { code: 'EnrolIncomplete' };
  return facts.lacksConsent ? { code: 'EnrolWithoutConsent' } : undefined;
}

/** Why the lifecycle refused `event`. */
export function refusalOf(state: EnrolmentState, event: EnrolmentEvent, facts: EnrolmentFacts): Fault {
  if (isCorrection(event)) return { code: 'NothingToCorrect' };
  if (state === 'enrolled') return { code: 'CardIsEnrolled' };
  if (state === 'notEnrolled') return { code: 'CardIsNotEnrolled' };
  return (event === 'enrol' ? obstacleToEnrolment(facts) : undefined) ?? { code: 'CardAlreadyThere' };
}

/** A person gets a screening number on first reaching one of these, and keeps it. */
export const needsScreeningNumber = (state: EnrolmentState): boolean => state === 'screening' || state === 'enrolled';

export const subjectIdOf = (siteCode: string, screeningNumber: number): string =>
  `${siteCode.toUpperCase()}-${String(screeningNumber).padStart(3, '0')}`;
