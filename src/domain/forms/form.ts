import * as z from 'zod';
import { storedDefinition } from './definition.ts';
import { MAX_FORM_NAME_LENGTH, MAX_FORM_TAG_LENGTH, MAX_FORM_TAGS } from './limits.ts';

/** `DEFAULT` is shown as eCRF, and `CONSENT` as eConsent. */
export const FORM_TYPES = ['DEFAULT', 'SCREENING', 'PARTICIPANT_ASSIGNED', 'CONSENT', 'EPRO'] as const;
export type FormType = (typeof FORM_TYPES)[number];

/** The state of a form's latest version, unless the whole form is deactivated. */
export const FORM_STATES = ['draft', 'reviewPending', 'qcApproved', 'medicalApproved', 'deactivated'] as const;
export type FormState = (typeof FORM_STATES)[number];
export const VERSION_STATES = ['draft', 'reviewPending', 'qcApproved', 'medicalApproved'] as const;
export type VersionState = (typeof VERSION_STATES)[number];
export const isApproved = (state: FormState): boolean => state === 'qcApproved' || state === 'medicalApproved';

/** The types that a person, or a visit, can be given. */
export const ASSIGNABLE_TYPES: readonly FormType[] = ['DEFAULT', 'SCREENING', 'PARTICIPANT_ASSIGNED'];

export const APPROVAL_KINDS = ['qc', 'medical'] as const;
export type ApprovalKind = (typeof APPROVAL_KINDS)[number];

export const versionLabel = (number: number): string => `0.${number}`;

export const formFieldsSchema = z.object({
  name: z.string().trim().min(1).max(MAX_FORM_NAME_LENGTH),
  tags: z.array(z.string().trim().min(1).max(MAX_FORM_TAG_LENGTH)).max(MAX_FORM_TAGS),
  formType: z.enum(FORM_TYPES),
});
export type FormFields = z.infer<typeof formFieldsSchema>;

export const formVersionSchema = z.object({
  formVersionId: z.string(),
  formVersion: z.string(),
  state: z.enum(VERSION_STATES),
  /** The SHA-256 of the definition, with its keys in order. */
  integrityKey: z.string(),
  updatedBy: z.string().nullable(),
  updatedAt: z.string(),
  /** Why a reviewer sent it back. */
  reviewNote: z.string().nullable(),
  /** A copy shows the approvals of the version that it was copied from. */
  approvals: z.array(z.object({ kind: z.enum(APPROVAL_KINDS), signerName: z.string(), signedAt: z.string() })),
});
export type FormVersion = z.infer<typeof formVersionSchema>;

export const formSummarySchema = formFieldsSchema.extend({
  id: z.string(),
  formId: z.string(),
  version: z.number(),
  /** Null in the library. */
  studyId: z.string().nullable(),
  studyName: z.string().nullable(),
  state: z.enum(FORM_STATES),
  /** Of the latest version. */
  formLifecycle: z.enum(['PENDING', 'APPROVED']),
  formVersionId: z.string(),
  formVersion: z.string(),
  /** The latest approved version, which is the one assigned and copied. */
  approvedVersion: z.string().nullable(),
  integrityKey: z.string(),
  questionCount: z.number(),
  /** The study's default pre-screening form. */
  isScreening: z.boolean(),
  /** Whether its study has such a form. */
  isPrescreenExist: z.boolean(),
  updatedBy: z.string().nullable(),
  updatedAt: z.string(),
});
export type FormSummary = z.infer<typeof formSummarySchema>;

export const formSchema = formSummarySchema.extend({
  /** Of the latest version. */
  json: storedDefinition,
  /** Newest first. */
  formVersionHistory: z.array(formVersionSchema),
});
export type Form = z.infer<typeof formSchema>;
