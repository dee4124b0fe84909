import * as z from 'zod';
import { consentSchema, MAX_SIGNER_LENGTH } from '#domain/consent/consent.ts';
import { storedDefinition } from '#domain/forms/definition.ts';
import { label } from '#domain/platform/inputs.ts';
import { id } from '#domain/platform/values.ts';
import { answersSchema } from '#domain/submissions/submission.ts';
import { defineEndpoint } from './endpoint.ts';

const ownConsentSchema = z.object({
  /** The version in force. Null if the study has none, or has it on paper only. */
  current: z
    .object({
      consentVersionId: z.string(),
      label: z.string(),
      versionDate: z.string(),
      summary: z.string().nullable(),
      formName: z.string(),
      json: storedDefinition,
    })
    .nullable(),
  /** From the day of the review, until the person signs or declines. */
  maySign: z.boolean(),
  mayDecline: z.boolean(),
  declinedAt: z.string().nullable(),
  /** Newest first. An electronic one has a PDF. */
  consents: z.array(
    consentSchema.pick({
      consentId: true,
      versionLabel: true,
      method: true,
      state: true,
      consentedOn: true,
      withdrawnOn: true,
    }),
  ),
});
export type OwnConsent = z.infer<typeof ownConsentSchema>;

export const getOwnConsent = defineEndpoint({
  name: 'getOwnConsent',
  summary: 'The consent to read, and what the participant has signed',
  method: 'GET',
  path: '/p/consent',
  permission: 'participant',
  output: ownConsentSchema,
});

export const signConsent = defineEndpoint({
  name: 'signConsent',
  summary: 'Sign the version in force. Sending the same `consentId` again changes nothing',
  method: 'POST',
  path: '/p/consent',
  permission: 'participant',
  body: z.strictObject({
    consentId: id.describe('Made up by the client'),
    consentVersionId: id,
    answers: answersSchema,
    signerName: label(MAX_SIGNER_LENGTH).describe('The full name, typed as a signature'),
    relationship: label(MAX_SIGNER_LENGTH)
      .nullish()
      .describe("Only when the signer is the participant's representative"),
  }),
  output: ownConsentSchema,
});
export type ConsentSignature = z.infer<typeof signConsent.body>;

export const declineConsent = defineEndpoint({
  name: 'declineConsent',
  summary: 'Decline to take part. A booked review is cancelled',
  method: 'POST',
  path: '/p/consent/decline',
  permission: 'participant',
  output: ownConsentSchema,
});

export const getOwnConsentPdf = defineEndpoint({
  name: 'getOwnConsentPdf',
  summary: "The participant's copy of an electronic consent",
  method: 'GET',
  path: '/p/consent/:consentId/pdf',
  permission: 'participant',
  output: { download: 'application/pdf' },
});
