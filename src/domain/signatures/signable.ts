import * as z from 'zod';
import { id } from '../platform/values.ts';

export const UNLOCK_CODES = ['STUDY_RELATED_ACCESS', 'MEDICAL_EMERGENCY', 'CONTACT_LOOKUP'] as const;
export const MAX_UNLOCK_REASON_LENGTH = 500;

export const unlockReasonSchema = z.object({
  code: z.enum(UNLOCK_CODES),
  reason: z.string().trim().min(1).max(MAX_UNLOCK_REASON_LENGTH),
});
export type UnlockReason = z.infer<typeof unlockReasonSchema>;

const sha256 = z.string().regex(/^[\da-f]{64}$/);
const formVersion = { formVersionId: id, integrityKey: sha256 };

/** Everything that a person can sign, by its meaning. A signature is good for exactly the content that was signed. */
export const signableSchema = z.discriminatedUnion('meaning', [
  unlockReasonSchema.extend({ meaning: z.literal('unlockProfile'), participantId: id }).strict(),
  z.strictObject({ meaning: z.literal('approveFormQc'), ...formVersion }),
  z.strictObject({ meaning: z.literal('approveFormMedically'), ...formVersion }),
  z.strictObject({ meaning: z.literal('signSubmission'), submissionId: id, contentHash: sha256 }),
  z.strictObject({ meaning: z.literal('attestConsent'), consentId: id, contentHash: sha256 }),
]);
export type Signable = z.infer<typeof signableSchema>;
