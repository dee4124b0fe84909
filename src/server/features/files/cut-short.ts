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
