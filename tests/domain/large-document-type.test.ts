import { strToU8, zipSync } from 'fflate';
import { expect, test } from 'vitest';
import { largeDocumentTypeOf } from '#server/features/files/large-document-type.ts';

const END = 100_000;
const MIDDLE = Buffer.alloc(10 * END, 'abcdefg');
const typeOf = (name: string, whole: Buffer) =>
  largeDocumentTypeOf(name, Buffer.concat([whole.subarray(0, END), whole.subarray(-END)]), {
    fileId: '',
    sha256: '',
    size: whole.length,
  });

function box(kind: string, content: Buffer) {
  const header = Buffer.from(`0000${kind}`);
  header.writeUInt32BE(8 + content.length);
  return Buffer.concat([header, content]);
}

test.each([
  [
    'Talk.mp4',
    'video/mp4',
    Buffer.concat([box('ftyp', Buffer.from('isom\0\0\0\0isom')), box('mdat', MIDDLE), box('moov', Buffer.alloc(40))]),
  ],
  [
    'Slides.pptx',
    'application/vnd.openxmlformats-officedocument.presentationml.presentation',
    Buffer.from(zipSync({ 'docProps/thumbnail.jpeg': MIDDLE, 'ppt/presentation.xml': strToU8('<p/>') }, { level: 0 })),
  ],
])('%s is known by its two ends, and refused when half of it is missing', async (name, type, whole) => {
  expect(await typeOf(name, whole)).toBe(type);
  await expect(typeOf(name, whole.subarray(0, whole.length / 2))).rejects.toThrow('FileDamaged');
});
