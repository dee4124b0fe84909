import type { Answers } from '../forms/answer.ts';
import type { FormDefinition } from '../forms/definition.ts';
import type { SubmissionState } from '../submissions/submission.ts';
import type { Item } from './items.ts';

export interface ExportedVersion {
  formVersionId: string;
  label: string;
  integrityKey: string;
  definition: FormDefinition;
  /** Without those that are left out for everyone. */
  items: Item[];
}

export interface ExportedForm {
  formId: string;
  name: string;
  /** Names its files and its OIDs. No two of a study's forms share one. */
  key: string;
  /** Oldest first. */
  versions: ExportedVersion[];
}

export interface Change {
  name: string;
  /** Null when it was cleared. */
  value: unknown;
  at: string;
  userId: string | null;
  reason: string | null;
}

export interface ExportedSignature {
  userId: string;
  signerName: string;
  signedAt: string;
  supersededAt: string | null;
}

export interface Visit {
  key: string;
  name: string;
  /** A person can have several. */
  isRepeating?: boolean;
}

export interface ExportedSubmission {
  submissionId: string;
  participantId: string;
  subjectId: string | null;
  siteId: string;
  siteCode: string;
  isRestricted: boolean;
  /** Only when identifying details were asked for. */
  person: { firstName: string; lastName: string; dob: string | null } | null;
  form: ExportedForm;
  version: ExportedVersion;
  visit: Visit;
  encounterId: string | null;
  /** Null until the visit is completed. */
  visitDate: string | null;
  occurrence: number;
  state: SubmissionState;
  submittedAt: string | null;
  /** One that may not leave the product keeps its key, with no value. */
  answers: Answers;
  /** Oldest first: each answer's last change, or all of them. */
  changes: Change[];
  /** Oldest first. */
  signatures: ExportedSignature[];
}

export interface StudyDescription {
  studyId: string;
  name: string;
  fullName: string;
  protocol: string;
  sites: { siteId: string; name: string; since: string }[];
  visits: Visit[];
  forms: ExportedForm[];
  hasIdentifiers: boolean;
}

export const signatureInForce = ({ signatures }: ExportedSubmission): ExportedSignature | undefined =>
  signatures.findLast(({ supersededAt }) => !supersededAt);
