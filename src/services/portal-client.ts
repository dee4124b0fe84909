import type { Endpoint, OutputOf } from '#contract/endpoint.ts';
import { FailedCall, type Failure } from '#domain/platform/failure.ts';
import type { CallInput } from './api-client.ts';
import { portalSession } from './portal-session.ts';
import { saveFile } from './save-file.ts';

interface AnyInput {
  params?: Record<string, string>;
  query?: Record<string, string | number | boolean | undefined>;
  body?: unknown;
}

const TIMEOUT_MS = 30_000;

/** Dispatched on the window when the server no longer knows the token. */
export const SESSION_ENDED = 'trialhead:portal-session-ended';

let previewAnswers: Record<string, unknown> | undefined;

/** From now on nothing reaches the server: a read is answered from here, by its endpoint's name and any parameters, and anything else is refused. */
export function answerFrom(answers: Record<string, unknown>): void {
  previewAnswers = answers;
}

function addressOf({ path }: Endpoint, { params, query = {} }: AnyInput): string {
  const given = Object.entries(query).flatMap(([name, value]) => (value === undefined ? [] : [[name, String(value)]]));
  const search = given.length > 0 ? `?${new URLSearchParams(given).toString()}` : '';
  return `/api${path.replace(/:(\w+)/g, (_, name: string) => encodeURIComponent(params?.[name] ?? ''))}${search}`;
}

const noAnswer = (): Promise<never> => Promise.reject(new FailedCall({ status: 0, code: 'NetworkError' }));

async function send(endpoint: Endpoint, input: AnyInput): Promise<Response> {
  if (previewAnswers) throw new FailedCall({ status: 409, code: 'PreviewOnly' });
  const token = endpoint.permission === 'public' ? null : portalSession.token();
  const response = await fetch(addressOf(endpoint, input), {
    method: endpoint.method,
    body: input.body === undefined ? undefined : JSON.stringify(input.body),
    headers: {
      ...(token && { authorization: `Bearer ${token}` }),
      ...(input.body !== undefined && { 'content-type': 'application/json' }),
    },
    signal: AbortSignal.timeout(TIMEOUT_MS),
  }).catch(noAnswer);
  if (response.ok) return response;
  if (response.status === 401 && token) dispatchEvent(new Event(SESSION_ENDED));
  // A proxy's own error page is not one of our problems.
  const isOurs = response.headers.get('content-type')?.includes('problem+json');
  throw new FailedCall(
    isOurs ? ((await response.json().catch(noAnswer)) as Failure) : { status: response.status, code: 'SystemError' },
  );
}

/** The participant's one way to the server. Rejects with a `FailedCall`. */
export async function callPortal<E extends Endpoint>(endpoint: E, input: CallInput<E>): Promise<OutputOf<E>> {
  const key = [endpoint.name, ...Object.values((input as AnyInput).params ?? {})].join('/');
  if (previewAnswers && key in previewAnswers) return previewAnswers[key] as OutputOf<E>;
  const response = await send(endpoint, input as AnyInput);
  return ((await response.json().catch(noAnswer)) as { data: OutputOf<E> }).data;
}

export async function downloadFromPortal<E extends Endpoint>(endpoint: E, input: CallInput<E>): Promise<void> {
  const response = await send(endpoint, input as AnyInput);
  const name = /filename="([^"]+)"/.exec(response.headers.get('content-disposition') ?? '')?.[1];
  saveFile(name ?? 'download', await response.blob().catch(noAnswer));
}
