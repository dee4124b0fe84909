import { createHash, randomUUID } from 'node:crypto';
import { buffer } from 'node:stream/consumers';
import type { FileStore } from '../file-store.ts';
import type { UploadedFile } from './route.ts';

const SAMPLED_END_BYTES = 4 * 1024 * 1024;

async function sampleOf(files: FileStore, fileId: string, size: number): Promise<Buffer> {
  if (size <= 2 * SAMPLED_END_BYTES) return buffer(await files.open(fileId));
  const readFrom = async (start: number): Promise<Buffer> =>
    buffer(await files.open(fileId, { start, end: start + SAMPLED_END_BYTES - 1 }));
  return Buffer.concat([await readFrom(0), await readFrom(size - SAMPLED_END_BYTES)]);
}

/** Stores content as it arrives, so that its size does not matter to memory. A failure leaves nothing behind. */
export async function streamUpload(
  files: FileStore,
  name: string,
  content: AsyncIterable<Buffer>,
): Promise<UploadedFile> {
  const fileId = randomUUID();
  const hash = createHash('sha256');
  let size = 0;
  async function* measured(): AsyncGenerator<Buffer> {
    for await (const chunk of content) {
      hash.update(chunk);
      size += chunk.length;
      yield chunk;
    }
  }
  try {
    await files.put(fileId, measured());
    return { name, bytes: await sampleOf(files, fileId, size), streamed: { fileId, size, sha256: hash.digest('hex') } };
  } catch (error) {
    await files.remove(fileId).catch(() => undefined);
    throw error;
  }
}
