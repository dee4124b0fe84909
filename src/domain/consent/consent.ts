import * as z from 'zod';
import { storedFileSchema } from '../files/stored-file.ts';

export const MAX_VERSION_LABEL_LENGTH = 40;
export const MAX_VERSION_SUMMARY_LENGTH = 2000;
export const MAX_CONSENT_VERSIONS = 100;
export const MAX_CONSENTS_PER_CARD = 200;
export const MAX_SIGNER_LENGTH = 200;
export const MAX_SIGNED_COPY_MEGABYTES = 25;
export const MAX_AFFECTED_SHOWN = 500;

export const CONSENT_STATES = ['signed', 'given', 'withdrawn', 'voided'] as const;
export type ConsentState = (typeof CONSENT_STATES)[number];
export type ConsentEvent = 'confirm' | 'withdraw' | 'void' | 'correct';

/** Of a person in a study, from all their records. */
export const CONSENT_STATUSES = ['none', 'given', 'reconsentDue', 'withdrawn'] as const;
export type ConsentStatus = (typeof CONSENT_STATUSES)[number];

/** An earlier consent holds until the new version is signed or refused. */
export const isInForce = (status: ConsentStatus | null): boolean => status === 'given' || status === 'reconsentDue';

const text = z.string().nullable();

export const consentVersionSchema = z.object({
  consentVersionId: z.string(),
  number: z.number(),
  label: z.string(),
  versionDate: z.string(),
  needsReconsent: z.boolean(),
  /** What changed, in words for participants. */
  summary: text,
  /** These are null for a version that exists on paper only. */
  formId: text,
  formVersionId: text,
  formName: text,
  addedBy: text,
  createdAt: z.string(),
});
export type ConsentVersion = z.infer<typeof consentVersionSchema>;

export const consentSchema = z.object({
  consentId: z.string(),
  version: z.number(),
  consentVersionId: z.string(),
  versionLabel: z.string(),
  method: z.enum(['paper', 'electronic']),
  state: z.enum(CONSENT_STATES),
  consentedOn: z.string(),
  obtainedByName: text,
  representativeName: text,
  representativeRelationship: text,
  /** A paper consent's signed copy. */
  copy: storedFileSchema.nullable(),
  /** These four are an electronic consent's. */
  signerName: text,
  signedAt: text,
  contentHash: text,
  attestedAt: text,
  withdrawnOn: text,
  withdrawalReason: text,
  voidReason: text,
});
export type Consent = z.infer<typeof consentSchema>;
