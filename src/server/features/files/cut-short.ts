const JPEG_SCAN = Buffer.from([0xff, 0xda]);
const JPEG_END = Buffer.from([0xff, 0xd9]);
const GIF_END = Buffer.from([0x00, 0x3b]);
const PNG_END = Buffer.from('49454e44ae426082', 'hex');
const RIFF_HEADER_BYTES = 8;
/** Some programs pad a file after its end. */
const GIF_TAIL_BYTES = 512;

/** Past the metadata, whose thumbnail has an end mark of its own. A phone may add a video after the real one. */
function jpegEnds(bytes: Buffer): boolean {
  let at = 2;
  while (at + 4 <= bytes.length && bytes[at] === 0xff && !bytes.subarray(at, at + 2).equals(JPEG_SCAN))
    at += bytes[at + 1] === 0xff ? 1 : 2 + bytes.readUInt16BE(at + 2);
  return bytes.includes(JPEG_END, at);
}

const pngEnds = (bytes: Buffer): boolean => bytes.includes(PNG_END);

const ENDS: Record<string, (bytes: Buffer) => boolean> = {
  'image/png': pngEnds,
  'image/apng': pngEnds,
  'image/jpeg': jpegEnds,
  'image/gif': (bytes) => bytes.subarray(-GIF_TAIL_BYTES).includes(GIF_END),
  'image/webp': (bytes) => bytes.length >= bytes.readUInt32LE(4) + RIFF_HEADER_BYTES,
};

/** A browser draws what there is of such an image and reports no fault, so half a logo would be accepted. */
export const isCutShort = (contentType: string, bytes: Buffer): boolean => ENDS[contentType]?.(bytes) === false;

const ZIP_START = Buffer.from('504b0304', 'hex');
const ZIP_END = Buffer.from('504b0506', 'hex');
const ZIP_TAIL_BYTES = 66_000;
const BOX_HEADER_BYTES = 8;

/** MP4, QuickTime, HEIC and AVIF are a row of boxes that each state their length. */
function boxesEnd(bytes: Buffer): boolean {
  let hasIndex = false;
  for (let at = 0; at + 2 * BOX_HEADER_BYTES <= bytes.length;) {
    const [stated, kind] = [bytes.readUInt32BE(at), bytes.toString('latin1', at + 4, at + BOX_HEADER_BYTES)];
    const length = stated === 1 ? Number(bytes.readBigUInt64BE(at + BOX_HEADER_BYTES)) : stated;
    const isIndex = kind === 'moov' || kind === 'meta';
    hasIndex ||= isIndex;
    if (length < BOX_HEADER_BYTES) break;
    at += length;
    // Some cameras add data of their own after the last box.
    if (at > bytes.length && (isIndex || kind === 'mdat')) return false;
  }
  return hasIndex;
}

/** For Office files, which are zip archives, and for video. What is left of one may not even tell its type. */
export function isContainerCutShort(bytes: Buffer): boolean {
  if (bytes.subarray(0, 4).equals(ZIP_START)) return !bytes.subarray(-ZIP_TAIL_BYTES).includes(ZIP_END);
  return bytes.toString('latin1', 4, 8) === 'ftyp' && !boxesEnd(bytes);
}
