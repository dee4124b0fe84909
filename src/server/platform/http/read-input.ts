import type { Readable } from 'node:stream';
import type { FastifyRequest } from 'fastify';
import type * as z from 'zod';
import type { Endpoint } from '#contract/endpoint.ts';
import { check, type FieldFault } from '#domain/platform/faults.ts';
import { isStorableText } from '#domain/platform/text.ts';
import { id } from '#domain/platform/values.ts';
import type { FileStore } from '../file-store.ts';
import { invalidInput, Problem } from './problem.ts';
import type { UploadedFile } from './route.ts';
import { streamUpload } from './stream-upload.ts';

const MAX_NESTING = 32;
const MAX_FORM_FIELDS = 20;
const MEGABYTE = 1024 * 1024;

export interface RawBody {
  body: unknown;
  file?: UploadedFile;
}

export function readParams(request: FastifyRequest): Record<string, string> {
  const entries = Object.entries(request.params as Record<string, string>).map(([name, value]): [string, string] => {
    const parsed = name.endsWith('Id') ? id.safeParse(value).data : value;
    if (parsed === undefined || !isStorableText(parsed)) throw new Problem(404, 'NotFound');
    return [name, parsed];
  });
  return Object.fromEntries(entries);
}

/** The parser drops what is over a limit, but reads on to the end, and a sender who states no length need have none. */
function refuseBeyond(body: Readable, maxBytes: number, refusal: () => Problem): Promise<never> {
  let bytes = 0;
  return new Promise((_, reject) => {
    body.on('data', function count(chunk: Buffer) {
      if ((bytes += chunk.length) <= maxBytes) return;
      body.off('data', count).unpipe();
      reject(refusal());
    });
  });
}

/** With `store`, the file goes there as it arrives. */
async function readUpload(
  request: FastifyRequest,
  maxBytes: number,
  field = 'file',
  store?: FileStore,
): Promise<RawBody> {
  if (!request.isMultipart()) throw new Problem(415, 'UnsupportedMediaType', { expected: 'multipart/form-data' });
  const tooLarge = (): Problem => new Problem(413, 'FileTooLarge', { megabytes: maxBytes / MEGABYTE });
  if (Number(request.headers['content-length']) > maxBytes + MEGABYTE) throw tooLarge();
  const fields = new Map<string, unknown>();
  let file: UploadedFile | undefined;
  let arriving: { content: Readable; whole: Promise<UploadedFile> } | undefined;
  const discard = async (): Promise<void> => {
    arriving?.content.destroy();
    const stored = (await arriving?.whole.catch(() => undefined))?.streamed;
    if (stored) await store?.remove(stored.fileId);
  };
  const readParts = async (): Promise<void> => {
    const limits = { fileSize: maxBytes, files: 1, fields: MAX_FORM_FIELDS };
    for await (const part of request.parts({ limits, preservePath: store !== undefined })) {
      if (part.type === 'field') fields.set(part.fieldname, part.value);
      else if ([field, 'file'].includes(part.fieldname)) {
        const name = part.filename ?? '';
        const whole = store ? streamUpload(store, name, part.file) : part.toBuffer().then((bytes) => ({ name, bytes }));
        arriving = { content: part.file, whole };
        file = await whole;
        if (part.file.truncated) throw tooLarge();
      } else part.file.resume();
    }
  };
  try {
    await Promise.race([readParts(), refuseBeyond(request.raw, maxBytes + MEGABYTE, tooLarge)]);
    if (store && request.raw.readableAborted) throw new Error('The upload was cut off.');
  } catch (error) {
    await discard();
    const { code, syscall, message } = error as NodeJS.ErrnoException;
    if (code === 'FST_REQ_FILE_TOO_LARGE') throw tooLarge();
    // A full disk is no fault of the sender's.
    if (error instanceof Problem || (syscall && !request.raw.readableAborted)) throw error;
    throw new Problem(400, 'MalformedRequest', { cause: message });
  }
  const body = Object.fromEntries(fields);
  if (file?.name || file?.bytes.length) return { body, file };
  // A form's file input that was left empty is sent as a part with no name and no content.
  await discard();
  return { body };
}

/** Reads all that the network has to give, so that no transaction ever waits on a slow sender. */
export function receiveBody(
  request: FastifyRequest,
  { upload }: Endpoint,
  maxMegabytes?: number,
  files?: FileStore,
): RawBody | Promise<RawBody> {
  if (!upload) return { body: request.body };
  const maxBytes = maxMegabytes ? maxMegabytes * MEGABYTE : upload.maxBytes;
  return readUpload(request, maxBytes, upload.field, upload.isStreamed && files);
}

function unstorable(value: unknown, path: string[]): FieldFault | undefined {
  if (typeof value === 'string') {
    return isStorableText(value) ? undefined : { field: path.join('.'), code: 'TextHasControlCharacter' };
  }
  if (typeof value !== 'object' || value === null) return undefined;
  if (path.length >= MAX_NESTING) return { field: path[0] ?? '', code: 'ValueTooDeep', params: { max: MAX_NESTING } };
  for (const [key, item] of Object.entries(value)) {
    const fault = unstorable(key, path) ?? unstorable(item, [...path, key]);
    if (fault) return fault;
  }
  return undefined;
}

function parse(schema: z.ZodType | undefined, given: unknown): unknown {
  if (!schema) return undefined;
  const fault = unstorable(given, []);
  if (fault) throw invalidInput([fault]);
  const checked = check(schema, given);
  if (!checked.ok) throw invalidInput(checked.faults);
  return checked.value;
}

export function parseInput(
  request: FastifyRequest,
  endpoint: Endpoint,
  { body, file }: RawBody,
): { query: unknown; body: unknown; file: UploadedFile | undefined } {
  if (endpoint.upload && !endpoint.upload.isOptional && !file) throw new Problem(400, 'FileMissing');
  if (file && !isStorableText(file.name)) throw invalidInput([{ field: 'file', code: 'TextHasControlCharacter' }]);
  return { query: parse(endpoint.query, request.query), body: parse(endpoint.body, body), file };
}
