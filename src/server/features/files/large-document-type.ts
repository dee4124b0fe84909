import { DOCUMENT_TYPES, endingOf } from '#domain/files/documents.ts';
import { Problem } from '#server/platform/http/problem.ts';
import type { StreamedContent } from '#server/platform/http/route.ts';
import { isContainerCutShort } from './cut-short.ts';
import { readType, requireEnding } from './document-type.ts';
import { requirePdfEnd } from './pdf.ts';

const BOX_HEADER_BYTES = 8;
/** A zip archive lists its entries at its end. */
const MAIN_ENTRY: Record<string, string> = { docx: 'word/', xlsx: 'xl/', pptx: 'ppt/' };

/** Follows a video's boxes for as long as they start in `sample`'s first half, which is the start of the file. */
function videoIsCutShort(sample: Buffer, size: number): boolean {
  for (let at = 0; at + 2 * BOX_HEADER_BYTES <= sample.length / 2;) {
    const stated = sample.readUInt32BE(at);
    const length = stated === 1 ? Number(sample.readBigUInt64BE(at + BOX_HEADER_BYTES)) : stated;
    if (length < BOX_HEADER_BYTES) return false;
    at += length;
    if (at > size) return true;
  }
  return false;
}

/** `documentTypeOf` for a file of which only the two ends are at hand. */
export async function largeDocumentTypeOf(name: string, sample: Buffer, { size }: StreamedContent): Promise<string> {
  const ending = endingOf(name);
  const isVideo = sample.toString('latin1', 4, 8) === 'ftyp';
  if (isVideo ? videoIsCutShort(sample, size) : isContainerCutShort(sample)) throw new Problem(400, 'FileDamaged');
  let type = await readType(sample, ending);
  const entry = MAIN_ENTRY[ending];
  // What tells one Office format from another may lie in the middle.
  const isOldOffice = /^(doc|xls)$/.test(ending) && sample.toString('hex', 0, 4) === 'd0cf11e0';
  if (type === 'application/zip' ? entry && sample.includes(entry, sample.length / 2) : !type && isOldOffice)
    type = Object.keys(DOCUMENT_TYPES).find((known) => DOCUMENT_TYPES[known]?.[0] === ending);
  if (type === 'application/pdf') requirePdfEnd(sample);
  return requireEnding(name, type);
}
