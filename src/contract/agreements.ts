import * as z from 'zod';
import { inOrganisation } from '#domain/access/permissions.ts';
import { agreementSchema, MAX_AGREEMENT_MEGABYTES } from '#domain/agreements/agreement.ts';
import { AGREEMENT_TYPES } from '#domain/agreements/contact-state.ts';
import { MAX_NOTE_LENGTH } from '#domain/boards/enrolment.ts';
import { MEGABYTE } from '#domain/files/media.ts';
import { label, orBlank } from '#domain/platform/inputs.ts';
import { defineEndpoint } from './endpoint.ts';
import { linkQuery, signedLinkSchema } from './files.ts';

const PERSON = '/org/:orgId/participant/:participantId';
const AGREEMENTS = `${PERSON}/contactAgreement`;
const mayView = inOrganisation('PARTICIPANTS:VIEW');
const mayEdit = inOrganisation('PARTICIPANTS:CONTRIBUTE', 'PARTICIPANTS:OWN');
const upload = { maxBytes: MAX_AGREEMENT_MEGABYTES * MEGABYTE, isKept: true } as const;
const type = orBlank(z.enum(AGREEMENT_TYPES)).optional();

export const listAgreements = defineEndpoint({
  name: 'listAgreements',
  summary: "A person's agreements to be contacted, newest first",
  method: 'GET',
  path: AGREEMENTS,
  permission: mayView,
  output: z.array(agreementSchema),
});

export const uploadAgreement = defineEndpoint({
  name: 'uploadAgreement',
  summary: 'Store a signed agreement, as a PDF, with its `type`. A person has one, which can then be replaced',
  method: 'POST',
  path: AGREEMENTS,
  permission: mayEdit,
  upload,
  body: z.object({ type }),
  output: agreementSchema,
  status: 201,
});

export const replaceAgreement = defineEndpoint({
  name: 'replaceAgreement',
  summary: "Replace a signed agreement's file. Its type cannot change, and the earlier file is kept",
  method: 'PATCH',
  path: `${AGREEMENTS}/:agreementId`,
  permission: mayEdit,
  upload,
  body: z.object({ type, version: z.coerce.number<number>().int().optional() }),
  output: agreementSchema,
});

export const removeAgreement = defineEndpoint({
  name: 'removeAgreement',
  summary: 'Take an agreement off the record, with a reason. Its history stays',
  method: 'DELETE',
  path: `${AGREEMENTS}/:agreementId`,
  permission: mayEdit,
  body: z.strictObject({ reason: label(MAX_NOTE_LENGTH) }),
  output: z.null(),
});

export const getAgreementFileLink = defineEndpoint({
  name: 'getAgreementFileLink',
  summary: "A short-lived link to a signed agreement's file",
  method: 'GET',
  path: `${AGREEMENTS}/:agreementId/sas`,
  permission: mayView,
  query: linkQuery,
  output: signedLinkSchema,
});

export const createAgreementLink = defineEndpoint({
  name: 'createAgreementLink',
  summary:
    'Where this person can agree: our own page with their token, the address that the organisation chose, or null',
  method: 'POST',
  path: `${PERSON}/agreement-link`,
  permission: mayEdit,
  output: z.object({ url: z.string().nullable(), expiresAt: z.string().nullable() }),
});
