import * as z from 'zod';
import { visitorSchema } from '#domain/agreements/visitor.ts';
import { CONTENT_LANGUAGES } from '#domain/organisation/content-languages.ts';
import { publicFaceSchema } from '#domain/organisation/public-face.ts';
import { id } from '#domain/platform/values.ts';
import { defineEndpoint } from './endpoint.ts';

const AGREEMENT = '/public/org/:customUrl/agreement';
const VOLUNTEER = '/public/study/:studyId/volunteer';
const perMinute = 10;
const token = z.string().max(200);
const query = z.object({ language: z.enum(CONTENT_LANGUAGES).default('en_CA') });

const signUpPageSchema = z.object({
  organisation: publicFaceSchema,
  sites: z.array(z.object({ siteId: z.string(), name: z.string() })),
  /** The agreement to contact that is in force. */
  statement: z
    .object({ id: z.string(), statementVersion: z.string(), language: z.string(), text: z.string() })
    .nullable(),
});
export type SignUpPage = z.infer<typeof signUpPageSchema>;

const signUpSchema = z.strictObject({
  person: visitorSchema,
  siteId: id,
  /** The same for every try of one submission, which then counts once. */
  submissionId: id.optional(),
});
export type SignUp = z.output<typeof signUpSchema>;

export const getAgreementPage = defineEndpoint({
  name: 'getAgreementPage',
  summary: 'The statement that a person is asked to agree to, and the sites that they can choose',
  method: 'GET',
  path: AGREEMENT,
  permission: 'public',
  query,
  output: signUpPageSchema,
});

export const agreeAsVisitor = defineEndpoint({
  name: 'agreeAsVisitor',
  summary: 'Agree to be contacted. This always makes a new record, so the answer is the same for everyone',
  method: 'POST',
  path: AGREEMENT,
  permission: 'public',
  perMinute,
  body: signUpSchema.extend({ statementId: id }),
  output: z.null(),
});

export const openAgreementLink = defineEndpoint({
  name: 'openAgreementLink',
  summary: "Check a personal link's token. It gives a first name, unless the profile is restricted",
  method: 'POST',
  path: `${AGREEMENT}/link`,
  permission: 'public',
  perMinute: 30,
  body: z.strictObject({ token }),
  output: z.object({ firstName: z.string().nullable() }),
});

export const agreeByLink = defineEndpoint({
  name: 'agreeByLink',
  summary: 'Agree to be contacted, as the person whose token this is. It never lifts Do not contact',
  method: 'PUT',
  path: `${AGREEMENT}/link`,
  permission: 'public',
  perMinute,
  body: z.strictObject({ token, statementId: id }),
  output: z.null(),
});

export const getVolunteerPage = defineEndpoint({
  name: 'getVolunteerPage',
  summary: 'The sites at which a public study takes volunteers',
  method: 'GET',
  path: VOLUNTEER,
  permission: 'public',
  query,
  output: signUpPageSchema.extend({ studyName: z.string() }),
});

export const volunteer = defineEndpoint({
  name: 'volunteer',
  summary:
    "Become a lead on a site's board, always as a new record. With `statementId`, also agree to hear of other studies",
  method: 'POST',
  path: VOLUNTEER,
  permission: 'public',
  perMinute,
  body: signUpSchema.extend({ statementId: id.optional() }),
  output: z.null(),
});
