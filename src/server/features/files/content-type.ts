import { isSvg, svgHasScript } from '#domain/files/svg.ts';
import { decodeBytes } from '#domain/imports/decode-text.ts';
import { Problem } from '#server/platform/http/problem.ts';

export const UNKNOWN_TYPE = 'application/octet-stream';

/** What the bytes are, whatever the file is called. Refuses an empty file, and an SVG that holds a script. */
export async function contentTypeOf(bytes: Buffer): Promise<string> {
  if (bytes.length === 0) throw new Problem(400, 'UploadEmpty');
  const { fileTypeFromBuffer } = await import('file-type');
  // UTF-16's byte-order mark is also how MPEG audio starts.
  const isUtf16 = bytes.toString('hex', 0, 2) === 'fffe';
  const found = isUtf16 ? undefined : await fileTypeFromBuffer(bytes).catch(() => undefined);
  if (found && found.ext !== 'xml') return found.mime;
  const text = decodeBytes(bytes);
  if (!isSvg(text)) return UNKNOWN_TYPE;
  if (svgHasScript(text)) throw new Problem(400, 'SvgHasScript');
  return 'image/svg+xml';
}
