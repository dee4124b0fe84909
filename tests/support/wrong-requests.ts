// Wrong requests for one endpoint: its good request, spoilt in one place at a time.
import fc from 'fast-check';
import { knownValues, merged } from './endpoint-samples.ts';
import { jsonSchemaOf, sampleInput } from './sample-input.ts';
import { MARKER, spoil, UNKNOWN_ID } from './wrong-values.ts';

export interface Request {
  what: string;
  params: Record<string, string>;
  query: any;
  /** Sent as JSON, or as the text fields beside `file`. */
  body: any;
  file?: { field: string; name: string; bytes: Uint8Array };
  /** In place of the body. */
  raw?: string;
  headers?: Record<string, string>;
}

async function goodRequest(endpoint: any, ids: Record<string, string>): Promise<Request> {
  const known = knownValues(endpoint, ids);
  const names = [...endpoint.path.matchAll(/:(\w+)/g)].map(([, name]) => name);
  const params = Object.fromEntries(names.map((name) => [name, ids[name] ?? UNKNOWN_ID]));
  const good = { what: 'nothing wrong', params, query: sampleInput(endpoint.query, known) };
  const form = merged('uploads')[endpoint.name]?.(ids);
  if (!form) return { ...good, body: sampleInput(endpoint.body, known) };
  const [field, file] = [...form].find(([, value]) => value instanceof File) as [string, File];
  return {
    ...good,
    body: Object.fromEntries([...form].filter(([name]) => name !== field)),
    file: { field, name: file.name, bytes: new Uint8Array(await file.arrayBuffer()) },
  };
}

const asText = (value: unknown) => (typeof value === 'object' ? JSON.stringify(value) : String(value as string));
const textFields = (fields: unknown): [string, string][] =>
  Object.entries(fields ?? {}).flatMap(([name, value]) =>
    value === undefined ? [] : [value].flat().map((item): [string, string] => [name, asText(item)]),
  );

function wrongEnvelopes(endpoint: any, good: Request): Partial<Request>[] {
  const inPath = Object.keys(good.params).flatMap((name) =>
    [
      UNKNOWN_ID,
      good.params.orgId ?? '0',
      MARKER,
      'constructor',
      '%00',
      '%ED%A0%80',
      '%',
      'x'.repeat(99),
      'x'.repeat(101),
    ].map((value) => ({
      params: { ...good.params, [name]: value },
    })),
  );
  const range = 'download' in endpoint.output ? ['bytes=9-1', `bytes=${'9'.repeat(400)}-`, 'bytes=-0'] : [];
  const common = [
    ...inPath,
    ...range.map((value) => ({ headers: { range: value } })),
    { headers: { authorization: `Bearer ${MARKER}.e30.` } },
  ];
  if (endpoint.method === 'GET') return common;
  const typed = (type: string, raw: string) => ({ headers: { 'content-type': type }, raw });
  const part = `--b\r\ncontent-disposition: form-data; name="file"; filename="${MARKER}.csv"\r\n\r\n${MARKER}`;
  const json = [
    '',
    `{"a": ${MARKER}`,
    '{"__proto__":{}}',
    '['.repeat(20_000) + ']'.repeat(20_000),
    '{"version":1e999}',
  ];
  return [
    ...common,
    ...['', 'k'.repeat(201), `${MARKER}ÿ'%`].map((key) => ({ headers: { 'idempotency-key': key } })),
    ...json.map((raw) => typed('application/json', raw)),
    ...['text/plain', 'application/xml', ';', 'multipart/form-data'].map((type) => typed(type, MARKER)),
    ...['', part, `${part}\r\n${part}\r\n--b--`, '--b\r\n\r\n\r\n--b--'].map((raw) =>
      typed('multipart/form-data; boundary=b', raw),
    ),
  ];
}

function wrongFiles({ file }: Request): Partial<Request>[] {
  if (!file) return [];
  const { bytes, name } = file;
  const ending = name.slice(name.lastIndexOf('.'));
  const texts = [
    '',
    '\0',
    `${MARKER}\0,"`,
    'null',
    '[[]]',
    '"\\ud800"',
    'PK\x03\x04',
    '%PDF-',
    '<svg',
    '['.repeat(50_000),
  ];
  const contents = [
    ...texts.map((text) => Buffer.from(text)),
    Buffer.from([0xff, 0xfe, 0, 0xd8, 0x2c]),
    ...[0.2, 0.5, 0.9].flatMap((share) => {
      const at = Math.floor(bytes.length * share);
      const withText = (text: string) => Buffer.concat([bytes.subarray(0, at), Buffer.from(text), bytes.subarray(at)]);
      return [bytes.subarray(0, at), ...['\0', '\\u0000', '\\ud800'].map(withText)];
    }),
  ];
  const names = [
    '',
    '.',
    '..',
    ...['', '../a', '\0', 'a'.repeat(198) + '😀', '😀'.repeat(300)].map((stem) => stem + ending),
  ];
  return [
    ...contents.map((content) => ({ ...file, bytes: content })),
    ...names.map((other) => ({ ...file, name: other })),
    { ...file, field: 'other' },
  ].map((other) => ({ file: other }));
}

const brief = (value: unknown) =>
  String(
    JSON.stringify(value, (_, item) =>
      item?.type === 'Buffer'
        ? Buffer.from(item.data).toString().slice(0, 60)
        : item instanceof Uint8Array
          ? 'bytes'
          : item,
    ),
  ).slice(0, 120);

/**
 * Up to `count` requests that the contract lets through to the handler, and a quarter as many that it turns away.
 * Every wrong value meets the schema here, sent or not, so a check that throws is always found.
 */
export async function requestsFor(endpoint: any, ids: Record<string, string>, count: number, seed: number) {
  const good = await goodRequest(endpoint, ids);
  const changed = (change: Partial<Request>) => ({ ...good, ...change, what: brief(change) });
  const accepted = wrongFiles(good).map(changed);
  const refused: Request[] = [];
  for (const part of ['query', 'body'] as const) {
    const schema = endpoint[part];
    if (!schema) continue;
    const isText = part === 'query' || endpoint.upload;
    for (const { place, value, input } of spoil(jsonSchemaOf(schema), good[part], knownValues(endpoint, ids), part)) {
      const request = {
        ...good,
        [part]: input,
        what: `${place} = ${brief(typeof value === 'string' ? value.slice(0, 60) : value)}`,
      };
      const asReceived = isText ? Object.fromEntries(textFields(input)) : input;
      (schema.safeParse(asReceived).success ? accepted : refused).push(request);
    }
  }
  const pick = (requests: Request[], most: number) => {
    const length = Math.min(requests.length, Math.ceil(most));
    return fc.sample(fc.shuffledSubarray(requests, { minLength: length, maxLength: length }), { seed, numRuns: 1 })[0]!;
  };
  const envelopes = wrongEnvelopes(endpoint, good).map(changed);
  return {
    good,
    accepted: pick(accepted, count),
    refused: [...pick(refused, count / 8), ...pick(envelopes, count / 8)],
  };
}

function bodyOf({ raw, file, body }: Request): string | FormData | undefined {
  if (raw !== undefined || !file) return raw ?? JSON.stringify(body);
  const form = new FormData();
  for (const field of textFields(body)) form.append(...field);
  form.set(file.field, new Blob([file.bytes as BlobPart]), file.name);
  return form;
}

export async function sendRequest(url: string, endpoint: any, request: Request, headers: Record<string, string>) {
  const path = endpoint.path.replace(/:(\w+)/g, (_: string, name: string) => request.params[name]);
  const body = bodyOf(request);
  const response = await fetch(`${url}/api${path}?${new URLSearchParams(textFields(request.query)).toString()}`, {
    method: endpoint.method,
    headers: {
      ...(typeof body === 'string' && { 'content-type': 'application/json' }),
      ...headers,
      ...request.headers,
    },
    body,
    redirect: 'manual',
    signal: AbortSignal.timeout(60_000),
  });
  return { status: response.status, type: response.headers.get('content-type'), text: await response.text() };
}
