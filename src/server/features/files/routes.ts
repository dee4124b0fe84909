import * as contract from '#contract/files.ts';
import { isMedia, MEDIA, mediaAddress, MEGABYTE } from '#domain/files/media.ts';
import type { Sql } from '#server/platform/database/tables.ts';
import { found, Problem } from '#server/platform/http/problem.ts';
import { route, type Route } from '#server/platform/http/route.ts';
import { contentTypeOf } from './content-type.ts';
import { isCutShort } from './cut-short.ts';
import { downloadOf, readFile, requireHarmless } from './download.ts';
import { NOT_MEDIA } from './media.ts';
import { requireSignature, signedLink } from './signed-links.ts';
import { recordFile, type FileRow } from './store.ts';

async function readMedia(sql: Sql, fileId: string): Promise<FileRow> {
  const file = await readFile(sql, fileId);
  return requireHarmless(found(file.isPublic ? file : undefined));
}

export const fileRoutes: Route[] = [
  route(contract.uploadMedia, async (scope, { body, file }) => {
    const contentType = await contentTypeOf(file.bytes);
    const kind = body.kind ?? (contentType.startsWith('video/') ? 'video' : 'image');
    if (!isMedia(kind, contentType)) throw new Problem(415, NOT_MEDIA[kind]);
    const megabytes = MEDIA[kind].maxMegabytes;
    if (file.bytes.length > megabytes * MEGABYTE) throw new Problem(413, 'FileTooLarge', { megabytes });
    if (isCutShort(contentType, file.bytes)) throw new Problem(400, 'FileDamaged');
    const { id, name, size } = await recordFile(scope, file, { contentType, isPublic: true });
    return { fileId: id, filename: name, contentType, size, url: mediaAddress(id) };
  }),

  route(contract.getMediaLink, async ({ sql, server }, { params }) =>
    signedLink(server, (await readMedia(sql, params.fileId)).id),
  ),

  route(contract.getMedia, (platform, { params }) =>
    downloadOf(platform, (sql) => readMedia(sql, params.fileId), true),
  ),

  route(contract.getSignedFile, (platform, { params: { fileId }, query }) => {
    requireSignature(platform, fileId, query.expires, query.signature);
    return downloadOf(platform, (sql) => readFile(sql, fileId), query.inline);
  }),
];
