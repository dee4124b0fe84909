import axios, { type AxiosProgressEvent, type AxiosResponse } from 'axios';
import type * as z from 'zod';
import type { Endpoint, OutputOf, ParamsOf, UploadOf } from '#contract/endpoint.ts';
import { NO_ANSWER } from '#domain/platform/connection-events.ts';
import { FailedCall, type Failure } from '#domain/platform/failure.ts';
import { browserSessionId } from './browser-session.ts';
import { saveFile } from './save-file.ts';

/** What the session lends to every call. */
export interface Credentials {
  orgId: () => string;
  token: (options: { refresh: boolean }) => Promise<string>;
  /** The server refused even a refreshed token. */
  onRejected: () => void;
}

type Given<Schema> = Schema extends z.ZodType ? z.input<Schema> : never;
type Part<Name extends string, Value> = [Value] extends [never]
  ? unknown
  : object extends Value
    ? { [Key in Name]?: Value }
    : { [Key in Name]: Value };

export type CallInput<E extends Endpoint> = Part<'params', ParamsOf<E>> &
  Part<'query', Given<E['query']>> &
  Part<'body', Given<E['body']>> &
  Part<'file', UploadOf<E, File, never>> & {
    /** Keep one key for all tries of one act, and the server acts once. */
    idempotencyKey?: string;
    signal?: AbortSignal;
    /** No time limit: give the person a way to cancel. */
    mayTakeLong?: boolean;
    onUploadProgress?: (progress: AxiosProgressEvent) => void;
  };

interface AnyInput extends Pick<CallInput<Endpoint>, 'idempotencyKey' | 'signal' | 'mayTakeLong' | 'onUploadProgress'> {
  params?: Record<string, string>;
  query?: unknown;
  body?: unknown;
  file?: File;
}

const TIMEOUT_MS = 120_000;
const GATEWAY_STATUSES = new Set([502, 503, 504]);
const http = axios.create({
  baseURL: '/api',
  validateStatus: () => true,
  paramsSerializer: { indexes: null },
});

let credentials: Credentials | undefined;

export function setCredentials(given: Credentials): void {
  credentials = given;
}

export function currentCredentials(): Credentials {
  if (!credentials) throw new FailedCall({ status: 401, code: 'NotAuthenticated' });
  return credentials;
}

function formWith(file: File | undefined, fields: unknown): FormData {
  const form = new FormData();
  for (const [name, value] of Object.entries(fields ?? {})) {
    if (value !== undefined) form.set(name, typeof value === 'string' ? value : JSON.stringify(value));
  }
  if (file) form.set('file', file);
  return form;
}

function noAnswer(): Failure {
  dispatchEvent(new Event(NO_ANSWER));
  return { status: 0, code: 'NetworkError' };
}

async function attempt(endpoint: Endpoint, input: AnyInput, refresh: boolean): Promise<AxiosResponse<unknown>> {
  const token = endpoint.permission === 'public' ? undefined : await currentCredentials().token({ refresh });
  const valueOf = (name: string): string =>
    name === 'orgId' ? currentCredentials().orgId() : (input.params?.[name] ?? '');
  return http
    .request<unknown>({
      method: endpoint.method,
      url: endpoint.path.replace(/:(\w+)/g, (_, name: string) => encodeURIComponent(valueOf(name))),
      params: input.query,
      data: endpoint.upload ? formWith(input.file, input.body) : input.body,
      responseType: 'download' in endpoint.output ? 'blob' : 'json',
      signal: input.signal,
      timeout: input.mayTakeLong ? 0 : TIMEOUT_MS,
      onUploadProgress: input.onUploadProgress,
      headers: {
        authorization: token && `Bearer ${token}`,
        'correlation-id': browserSessionId(),
        'idempotency-key': input.idempotencyKey,
      },
    })
    .catch(() => Promise.reject(new FailedCall(noAnswer())));
}

async function failureIn({ status, data, headers }: AxiosResponse<unknown>): Promise<Failure> {
  // A proxy's own error page is not one of our problems.
  if (!String(headers['content-type']).includes('problem+json'))
    return GATEWAY_STATUSES.has(status) ? noAnswer() : { status, code: 'SystemError' };
  if (status === 503) dispatchEvent(new Event(NO_ANSWER));
  return (data instanceof Blob ? JSON.parse(await data.text()) : data) as Failure;
}

async function send(endpoint: Endpoint, input: AnyInput): Promise<AxiosResponse<unknown>> {
  let response = await attempt(endpoint, input, false);
  if (response.status === 401) response = await attempt(endpoint, input, true);
  if (response.status === 401) credentials?.onRejected();
  if (response.status >= 300) throw new FailedCall(await failureIn(response));
  return response;
}

/** The one way to the server. Rejects with a `FailedCall`. */
export async function call<E extends Endpoint>(endpoint: E, input: CallInput<E>): Promise<OutputOf<E>> {
  const response = await send(endpoint, input as AnyInput);
  if (endpoint.outputIsWholeReply) return response.data as OutputOf<E>;
  return (response.data as { data: OutputOf<E> }).data;
}

export const fetchContent = async <E extends Endpoint>(endpoint: E, input: CallInput<E>): Promise<Blob> =>
  (await send(endpoint, input as AnyInput)).data as Blob;

/** Calls an endpoint that answers with a file, and hands the file to the browser to save. */
export async function download<E extends Endpoint>(endpoint: E, input: CallInput<E>): Promise<void> {
  const { data, headers } = await send(endpoint, input as AnyInput);
  saveFile(/filename="([^"]+)"/.exec(String(headers['content-disposition']))?.[1] ?? 'download', data as Blob);
}
