import { endingOf } from '#domain/files/documents.ts';
import { MEDIA, MEGABYTE } from '#domain/files/media.ts';
import { Problem } from '#server/platform/http/problem.ts';
import type { UploadedFile } from '#server/platform/http/route.ts';
import { contentTypeOf } from '../files/content-type.ts';
import { documentTypeOf } from '../files/document-type.ts';
import { largeDocumentTypeOf } from '../files/large-document-type.ts';

/** An attachment's types, and also sound and drawings. */
export async function libraryTypeOf({ name, bytes, streamed }: UploadedFile): Promise<string> {
  const ending = endingOf(name);
  if (/^(x?html?|mht(ml)?)$/.test(ending)) throw new Problem(415, 'WebPageNotStored');
  if (/^(svg|mp3|wav|m4a)$/.test(ending)) {
    const megabytes = MEDIA.image.maxMegabytes;
    if (ending === 'svg' && bytes.length > megabytes * MEGABYTE) throw new Problem(413, 'FileTooLarge', { megabytes });
    const type = await contentTypeOf(bytes);
    if (ending === 'svg' ? type === 'image/svg+xml' : type.startsWith('audio/')) return type;
    if (ending === 'm4a' && type === 'video/mp4') return 'audio/mp4';
  }
  if (streamed && streamed.size > bytes.length) return largeDocumentTypeOf(name, bytes, streamed);
  return documentTypeOf(name, bytes);
}
