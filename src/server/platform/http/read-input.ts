import type { FastifyRequest } from 'fastify';
import type * as z from 'zod';
import type { Endpoint } from '#contract/endpoint.ts';
import { check, type FieldFault } from '#domain/platform/faults.ts';
import { isStorableText } from '#domain/platform/text.ts';
import { id } from '#domain/platform/values.ts';
import { invalidInput, Problem } from './problem.ts';
import type { UploadedFile } from './route.ts';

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

async function readUpload(request: FastifyRequest, maxBytes: number, field = 'file'): Promise<RawBody> {
  if (!request.isMultipart()) throw new Problem(415, 'UnsupportedMediaType', { expected: 'multipart/form-data' });
  const tooLarge = (): Problem => new Problem(413, 'FileTooLarge', { megabytes: maxBytes / MEGABYTE });
  if (Number(request.headers['content-length']) > maxBytes + MEGABYTE) throw tooLarge();
  const fields = new Map<string, unknown>();
  let file: UploadedFile | undefined;
  try {
    for await (const part of request.parts({ limits: { fileSize: maxBytes, files: 1, fields: MAX_FORM_FIELDS } })) {
      if (part.type === 'field') fields.set(part.fieldname, part.value);
      else if ([field, 'file'].includes(part.fieldname))
        file = { name: part.filename ?? '', bytes: await part.toBuffer() };
      else part.file.resume();
    }
  } catch (error) {
    if ((error as NodeJS.ErrnoException).code === 'FST_REQ_FILE_TOO_LARGE') throw tooLarge();
    throw new Problem(400, 'MalformedRequest', { cause: (error as Error).message });
  }
  // A form's file input that was left empty is sent as a part with no name and no content.
  return { body: Object.fromEntries(fields), file: file?.name || file?.bytes.length ? file : undefined };
}

/** Reads all that the network has to give, so that no transaction ever waits on a slow sender. */
export function receiveBody(
  request: FastifyRequest,
  endpoint: Endpoint,
  maxMegabytes?: number,
): RawBody | Promise<RawBody> {
  if (!endpoint.upload) return { body: request.body };
  return readUpload(request, maxMegabytes ? maxMegabytes * MEGABYTE : endpoint.upload.maxBytes, endpoint.upload.field);
}

function unstorable(value: unknown, path: string[]): FieldFault | undefined {
  if (typeof value === 'string') {
    return isStorableText(value) ? undefined : { field: path.join('.'), code: 'TextHasControlCharacter' };
  }
  if (typeof value !== 'object' || value === null) return undefined;
  if (path.length >= MAX_NESTING) return { field: path[0] ?? '', code: 'ValueInvalid' };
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
