import { createHash } from 'node:crypto';
import { Readable } from 'node:stream';
import type { ReadableStream } from 'node:stream/web';
import { StorageUnavailable, type FileStore } from '#server/platform/file-store.ts';
import type { KeyStore } from '#server/platform/keys/key-store.ts';
import { xmlValues, type Bucket } from './s3-bucket.ts';

/** The least that S3 allows, and so the least memory for each upload. */
const PART_BYTES = 5 * 1024 * 1024;

/** Every part but the last is exactly `PART_BYTES` long, as some stores require. The last may be empty. */
async function* inParts(content: Iterable<Buffer> | AsyncIterable<Buffer>): AsyncGenerator<Buffer, void> {
  let chunks: Buffer[] = [];
  let size = 0;
  for await (let chunk of content) {
    while (size + chunk.length >= PART_BYTES) {
      yield Buffer.concat([...chunks, chunk], PART_BYTES);
      chunk = chunk.subarray(PART_BYTES - size);
      chunks = [];
      size = 0;
    }
    chunks.push(chunk);
    size += chunk.length;
  }
  yield Buffer.concat(chunks);
}

/** With the checksum, the store refuses content that was damaged on its way. Answers with the ETag. */
async function send(bucket: Bucket, name: string, body: Buffer, query?: Record<string, string>): Promise<string> {
  const headers = { 'content-md5': createHash('md5').update(body).digest('base64') };
  const response = await bucket.call(name, { method: 'PUT', query, headers, body });
  if (!response) throw new StorageUnavailable('it did not keep the content');
  await response.body?.cancel();
  return response.headers.get('etag') ?? '';
}

async function sendInParts(bucket: Bucket, name: string, first: Buffer, rest: AsyncIterable<Buffer>): Promise<void> {
  const [uploadId = ''] = xmlValues(
    (await bucket.read(name, { method: 'POST', query: { uploads: '' } })) ?? '',
    'UploadId',
  );
  const parts: string[] = [];
  const add = async (part: Buffer): Promise<void> => {
    const partNumber = String(parts.length + 1);
    const tag = await send(bucket, name, part, { partNumber, uploadId });
    parts.push(`<Part><PartNumber>${partNumber}</PartNumber><ETag>${tag}</ETag></Part>`);
  };
  try {
    await add(first);
    for await (const part of rest) if (part.length > 0) await add(part);
    const body = `<CompleteMultipartUpload>${parts.join('')}</CompleteMultipartUpload>`;
    // This call can fail after it has answered 200.
    const answer = await bucket.read(name, { method: 'POST', query: { uploadId }, body });
    if (!answer?.includes('<CompleteMultipartUploadResult')) throw new StorageUnavailable('it did not join the parts');
  } catch (error) {
    await bucket.read(name, { method: 'DELETE', query: { uploadId } }).catch(() => undefined);
    throw error;
  }
}

export function s3Files(bucket: Bucket): FileStore {
  const nameOf = (fileId: string): string => `files/${fileId}`;
  return {
    put: async (fileId, content) => {
      const parts = inParts(Buffer.isBuffer(content) ? [content] : content);
      const first = (await parts.next()).value ?? Buffer.alloc(0);
      if (first.length < PART_BYTES) await send(bucket, nameOf(fileId), first);
      else await sendInParts(bucket, nameOf(fileId), first, parts);
    },
    open: async (fileId, range) => {
      const headers = range && { range: `bytes=${range.start}-${range.end}` };
      const response = await bucket.call(nameOf(fileId), { headers });
      if (!response) throw Object.assign(new Error(`The bucket has no file ${fileId}.`), { code: 'ENOENT' });
      return response.body ? Readable.fromWeb(response.body as ReadableStream) : Readable.from([]);
    },
    remove: async (fileId) => {
      await bucket.read(nameOf(fileId), { method: 'DELETE' });
    },
  };
}

export function s3Keys(bucket: Bucket): KeyStore {
  const prefix = `${bucket.prefix}keys/`;
  return {
    names: async () => {
      const listing = await bucket.read(undefined, { query: { 'list-type': '2', prefix } });
      return xmlValues(listing ?? '', 'Key').map((key) => key.slice(prefix.length));
    },
    read: (name) => bucket.read(`keys/${name}`),
    write: async (name, content) => {
      await send(bucket, `keys/${name}`, Buffer.from(content));
    },
  };
}
