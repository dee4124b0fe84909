import * as z from 'zod';
import { MAX_ATTACHMENT_MEGABYTES } from '#domain/files/documents.ts';
import { MEGABYTE } from '#domain/files/media.ts';
import { MAY_EDIT_PARTICIPANT_FILES, MAY_SEE_PARTICIPANT_FILES } from '#domain/files/rights.ts';
import { pageOf, pagingFields, sortField } from '#domain/platform/paging.ts';
import { storedFileSchema } from '#domain/files/stored-file.ts';
import { defineEndpoint } from './endpoint.ts';
import { linkQuery, signedLinkSchema } from './files.ts';

const PERSON = '/org/:orgId/participant/:participantId';
const MAX_VERSION = 1_000_000;
const upload = { maxBytes: MAX_ATTACHMENT_MEGABYTES * MEGABYTE, isKept: true } as const;
const version = z.coerce.number<number>().int().min(1).max(MAX_VERSION);
const versionQuery = linkQuery.extend({ version: version.optional() });

const versionSchema = storedFileSchema.extend({
  version: z.number(),
  dateAdded: z.string(),
  addedBy: z.string().nullable(),
});
export type AttachmentVersion = z.infer<typeof versionSchema>;

/** Its latest version, with all of them, newest first, in `versions`. */
const attachmentSchema = versionSchema.extend({ attachmentId: z.string(), versions: z.array(versionSchema) });
export type Attachment = z.infer<typeof attachmentSchema>;

const listQuery = z.object({
  ...pagingFields,
  sort: sortField(['dateAdded', 'fileName', 'size']).default('dateAdded,desc'),
});
export type AttachmentQuery = z.output<typeof listQuery>;

export const listParticipantAttachments = defineEndpoint({
  name: 'listParticipantAttachments',
  summary: "A participant's files. Malicious ones are listed only for those who can edit",
  method: 'GET',
  path: `${PERSON}/attachments`,
  permission: MAY_SEE_PARTICIPANT_FILES,
  query: listQuery,
  output: pageOf(attachmentSchema),
});

export const addParticipantAttachment = defineEndpoint({
  name: 'addParticipantAttachment',
  summary:
    'Attach a document, spreadsheet, text, image, video or PDF of up to 100 MB. Its type is read from its content',
  method: 'POST',
  path: `${PERSON}/attachment`,
  permission: MAY_EDIT_PARTICIPANT_FILES,
  upload,
  output: attachmentSchema,
  status: 201,
});

export const updateParticipantAttachment = defineEndpoint({
  name: 'updateParticipantAttachment',
  summary: 'Add a version after `version`, the latest that the caller knows of. Earlier ones are kept',
  method: 'PATCH',
  path: `${PERSON}/attachment/:attachmentId`,
  permission: MAY_EDIT_PARTICIPANT_FILES,
  upload,
  body: z.object({ version }),
  output: attachmentSchema,
});

export const deleteParticipantAttachment = defineEndpoint({
  name: 'deleteParticipantAttachment',
  summary: 'Hide a file. Its versions and history are kept',
  method: 'DELETE',
  path: `${PERSON}/attachment/:attachmentId`,
  permission: MAY_EDIT_PARTICIPANT_FILES,
  output: z.null(),
});

export const getParticipantAttachmentLink = defineEndpoint({
  name: 'getParticipantAttachmentLink',
  summary: 'A five-minute link to the latest version, or to `version`',
  method: 'GET',
  path: `${PERSON}/attachment/:attachmentId/sas`,
  permission: MAY_SEE_PARTICIPANT_FILES,
  query: versionQuery,
  output: signedLinkSchema,
});
