import * as z from 'zod';
import { inStudy } from '#domain/access/permissions.ts';
import { MAY_SEE_CARDS } from '#domain/boards/conduct.ts';
import * as consent from '#domain/consent/consent.ts';
import * as rights from '#domain/consent/rights.ts';
import { PARTICIPANT_LANGUAGES } from '#domain/digital/invite.ts';
import { MEGABYTE } from '#domain/files/media.ts';
import { storedDefinition } from '#domain/forms/definition.ts';
import { label, line, orBlank } from '#domain/platform/inputs.ts';
import { id } from '#domain/platform/values.ts';
import { reasonText, visitDate } from '#domain/visits/encounter.ts';
import { defineEndpoint } from './endpoint.ts';
import { linkQuery, signedLinkSchema } from './files.ts';

const STUDY = '/org/:orgId/study/:studyId/consent';
const PERSON = `${STUDY}/participant/:participantId`;
const RECORD = `${PERSON}/record/:consentId`;
const maySee = inStudy(...MAY_SEE_CARDS.anyOf);
const mayTake = inStudy(...rights.MAY_TAKE_CONSENT.anyOf);
const upload = { maxBytes: consent.MAX_SIGNED_COPY_MEGABYTES * MEGABYTE, isKept: true } as const;
const text = z.string().nullable();

const studyConsentSchema = z.object({
  isRequired: z.boolean(),
  isDigital: z.boolean(),
  /** Newest first. The first is in force. `signatures` leaves out those that were set aside. */
  versions: z.array(consent.consentVersionSchema.extend({ signatures: z.number() })),
  /** The study's approved eConsent forms. */
  forms: z.array(z.object({ formId: z.string(), name: z.string() })),
});
export type StudyConsent = z.infer<typeof studyConsentSchema>;

export const getStudyConsent = defineEndpoint({
  name: 'getStudyConsent',
  summary: "A study's consent versions",
  method: 'GET',
  path: STUDY,
  permission: rights.MAY_SEE_VERSIONS,
  output: studyConsentSchema,
});

export const consentVersionInput = z.strictObject({
  label: label(consent.MAX_VERSION_LABEL_LENGTH),
  versionDate: visitDate,
  formId: orBlank(id)
    .optional()
    .describe('An approved eConsent form of a digital study. Its present version is fixed here'),
  needsReconsent: z.boolean(),
  summary: line(consent.MAX_VERSION_SUMMARY_LENGTH).optional(),
});
export type ConsentVersionInput = z.infer<typeof consentVersionInput>;

export const addConsentVersion = defineEndpoint({
  name: 'addConsentVersion',
  summary: 'Put a new version in force. Earlier signatures stay in place',
  method: 'POST',
  path: STUDY,
  permission: rights.MAY_ADD_VERSIONS,
  body: consentVersionInput,
  output: consent.consentVersionSchema,
  status: 201,
});

export const setConsentRequired = defineEndpoint({
  name: 'setConsentRequired',
  summary: 'Say whether enrolment needs a consent on record. A digital study always does',
  method: 'PUT',
  path: `${STUDY}/required`,
  permission: rights.MAY_ADD_VERSIONS,
  body: z.strictObject({ isRequired: z.boolean() }),
  output: studyConsentSchema,
});

const affectedSchema = z.object({
  total: z.number(),
  /** `name` is null unless the caller could see it on the person's board. */
  people: z.array(z.object({ subjectId: text, name: text, siteName: z.string(), versionLabel: z.string() })),
});
export type Affected = z.infer<typeof affectedSchema>;

export const listReconsentAffected = defineEndpoint({
  name: 'listReconsentAffected',
  summary: `Who would have to sign a new version that needs re-consent: the count, and the first ${consent.MAX_AFFECTED_SHOWN}`,
  method: 'GET',
  path: `${STUDY}/affected`,
  permission: rights.MAY_ADD_VERSIONS,
  output: affectedSchema,
});

const cardConsentSchema = z.object({
  status: z.enum(consent.CONSENT_STATUSES),
  isRequired: z.boolean(),
  isDigital: z.boolean(),
  /** The site's. */
  today: z.string(),
  /** Both are newest first. */
  consents: z.array(consent.consentSchema),
  versions: z.array(consent.consentVersionSchema),
  /** Those who could have obtained a consent. */
  staff: z.array(z.object({ userId: z.string(), name: z.string() })),
});
export type CardConsent = z.infer<typeof cardConsentSchema>;

export const getConsents = defineEndpoint({
  name: 'getConsents',
  summary: "A person's consent records in a study",
  method: 'GET',
  path: PERSON,
  permission: maySee,
  output: cardConsentSchema,
});

export const paperConsentInput = z.object({
  consentVersionId: id,
  consentedOn: visitDate,
  obtainedBy: id.describe("A member of the study site's staff"),
  representativeName: line(consent.MAX_SIGNER_LENGTH).optional(),
  representativeRelationship: line(consent.MAX_SIGNER_LENGTH).optional(),
});
export type PaperConsentInput = z.infer<typeof paperConsentInput>;

export const recordPaperConsent = defineEndpoint({
  name: 'recordPaperConsent',
  summary: 'Record a consent that was signed on paper, with its copy as a PDF if that is at hand',
  method: 'POST',
  path: `${PERSON}/paper`,
  permission: mayTake,
  upload: { ...upload, isOptional: true },
  body: paperConsentInput,
  output: cardConsentSchema,
  status: 201,
});

export const addSignedCopy = defineEndpoint({
  name: 'addSignedCopy',
  summary: 'Add the signed copy, as a PDF, to a paper consent that has none',
  method: 'POST',
  path: `${RECORD}/file`,
  permission: mayTake,
  upload,
  output: cardConsentSchema,
});

export const getSignedCopyLink = defineEndpoint({
  name: 'getSignedCopyLink',
  summary: "A short-lived link to a paper consent's signed copy",
  method: 'GET',
  path: `${RECORD}/sas`,
  permission: maySee,
  query: linkQuery,
  output: signedLinkSchema,
});

const consentSubmissionSchema = consent.consentSchema.extend({
  formName: z.string(),
  json: storedDefinition,
  answers: z.record(z.string(), z.unknown()),
  language: z.enum(PARTICIPANT_LANGUAGES),
});
export type ConsentSubmission = z.infer<typeof consentSubmissionSchema>;

export const getConsentSubmission = defineEndpoint({
  name: 'getConsentSubmission',
  summary: "The form and the answers of a person's latest electronic consent, or null",
  method: 'GET',
  path: `${PERSON}/submission`,
  permission: maySee,
  output: consentSubmissionSchema.nullable(),
});

export const getConsentPdf = defineEndpoint({
  name: 'getConsentPdf',
  summary: "An electronic consent as a PDF, with both signatures and the content's hash",
  method: 'GET',
  path: `${RECORD}/pdf`,
  permission: maySee,
  output: { download: 'application/pdf' },
});

export const attestConsent = defineEndpoint({
  name: 'attestConsent',
  summary: 'Attest the consent that the person signed, with a signature whose meaning is `attestConsent`',
  method: 'POST',
  path: `${PERSON}/attestation`,
  permission: mayTake,
  body: z.strictObject({ signature: z.string().max(200) }),
  output: cardConsentSchema,
});

export const withdrawalInput = z.strictObject({ withdrawnOn: visitDate, reason: reasonText });
export type WithdrawalInput = z.infer<typeof withdrawalInput>;

export const withdrawConsent = defineEndpoint({
  name: 'withdrawConsent',
  summary: 'Record that the person took their consent back. Their time in the study ends, and visits and messages stop',
  method: 'POST',
  path: `${PERSON}/withdrawal`,
  permission: mayTake,
  body: withdrawalInput,
  output: cardConsentSchema,
});

export const voidConsent = defineEndpoint({
  name: 'voidConsent',
  summary: 'Set aside a signature that awaits attestation or, with Own on Study conduct, a consent entered in error',
  method: 'POST',
  path: `${RECORD}/void`,
  permission: mayTake,
  body: z.strictObject({ reason: reasonText }),
  output: cardConsentSchema,
});

export const correctWithdrawal = defineEndpoint({
  name: 'correctWithdrawal',
  summary: 'A correction: undo a withdrawal that was entered in error',
  method: 'POST',
  path: `${RECORD}/correctWithdrawal`,
  permission: inStudy(...rights.MAY_CORRECT_CONSENT.anyOf),
  body: z.strictObject({ reason: reasonText }),
  output: cardConsentSchema,
});
