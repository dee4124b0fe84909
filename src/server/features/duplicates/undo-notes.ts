import type { ParticipantFields } from '#domain/participants/participant.ts';

/** Two cards of one study, as a merge left them. */
export interface SettledCards {
  studyId: string;
  /** The card that each record had before. */
  keptCardId: string;
  otherCardId: string;
  supersededId: string;
  /** It was open, and the merge marked it Not enrolled. */
  wasClosed: boolean;
}

/** What a merge did, kept for undoing it. */
export interface UndoNotes {
  /** The kept record's earlier values, of the fields that changed. */
  fields: Partial<ParticipantFields>;
  /** The kept record's version after the merge. */
  version: number;
  setDoNotContact: boolean;
  /** Row ids, by table. */
  moved: Record<string, string[]>;
  settled: SettledCards[];
  suspendedAgreementIds: string[];
  /** Audit records after this one are changes since the merge. */
  lastAuditId: number;
}
