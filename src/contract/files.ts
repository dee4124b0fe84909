import * as z from 'zod';
import { inAdmin } from '#domain/access/permissions.ts';
import { MEDIA, MEGABYTE } from '#domain/files/media.ts';
import { flag } from '#domain/platform/values.ts';
import type { storedFileSchema } from '#domain/files/stored-file.ts';
import { defineEndpoint } from './endpoint.ts';

const editsMedia = inAdmin(
  'ADMIN_ORGANIZATION:CONTRIBUTE',
  'ADMIN_ORGANIZATION:OWN',
  'ADMIN_STUDY:CONTRIBUTE',
  'ADMIN_STUDY:OWN',
  'ADMIN_ANNOUNCEMENTS:CONTRIBUTE',
  'ADMIN_ANNOUNCEMENTS:OWN',
);

export const signedLinkSchema = z.object({ url: z.string(), expiresAt: z.string() });
export type SignedLink = z.infer<typeof signedLinkSchema>;

export type StoredFile = z.infer<typeof storedFileSchema>;

/** The audit trail tells a view from a download. */
export const linkQuery = z.object({ purpose: z.enum(['view', 'download']).default('download') });
export type LinkPurpose = z.output<typeof linkQuery>['purpose'];

export const uploadMedia = defineEndpoint({
  name: 'uploadMedia',
  summary:
    'Store an image (5 MB) or a video (100 MB) for a logo, a thumbnail or a public study page. Its type is read from its content',
  method: 'POST',
  path: '/org/:orgId/file',
  permission: editsMedia,
  upload: { maxBytes: MEDIA.video.maxMegabytes * MEGABYTE, isKept: true },
  body: z.object({ kind: z.enum(['image', 'video']).optional() }),
  output: z.object({
    fileId: z.string(),
    filename: z.string(),
    contentType: z.string(),
    size: z.number(),
    url: z.string(),
  }),
  status: 201,
});

export const getMediaLink = defineEndpoint({
  name: 'getMediaLink',
  summary: 'A link that downloads an image or a video for five minutes',
  method: 'GET',
  path: '/org/:orgId/file/:fileId/sas',
  permission: editsMedia,
  output: signedLinkSchema,
});

export const getMedia = defineEndpoint({
  name: 'getMedia',
  summary: "A logo, or a study's image or video",
  method: 'GET',
  path: '/public/media/:fileId',
  permission: 'public',
  output: { download: 'application/octet-stream' },
});

export const getSignedFile = defineEndpoint({
  name: 'getSignedFile',
  summary: 'The file behind a signed link',
  method: 'GET',
  path: '/public/file/:fileId',
  permission: 'public',
  query: z.object({
    expires: z.coerce.number<number>().int(),
    signature: z.string().max(100),
    inline: flag.default(false),
  }),
  output: { download: 'application/octet-stream' },
});
