import { randomUUID } from 'node:crypto';
import { setTimeout as delay } from 'node:timers/promises';
import { trialhead } from '../support/cli.ts';

const ANSWER_WITHIN_MS = 60_000;
const RETRY_MS = 250;
const GIVE_UP_AFTER_MS = 180_000;

/** An administrator's script. Like a browser, it repeats a call under one idempotency key until it has an answer. */
export class Client {
  /** How each failed try ended: an error's code, or "no answer". */
  readonly failures = new Map<string, number>();
  acknowledgedWrites = 0;
  readonly #origin: string;
  readonly #token: string;
  #orgId = '';

  private constructor(origin: string, token: string) {
    this.#origin = origin;
    this.#token = token;
  }

  static async of(origin: string, dataDir: string): Promise<Client> {
    const { stdout } = await trialhead(['token', 'admin@demo.test', '--data-dir', dataDir]);
    const client = new Client(origin, stdout.trim());
    client.#orgId = (await client.read<{ orgId: string }>('/me')).orgId;
    return client;
  }

  /** In a path, `~` stands for the organisation. */
  read<Data>(path: string): Promise<Data> {
    return this.#call(path, {});
  }

  async write<Data>(method: string, path: string, body: object): Promise<Data> {
    const headers = { 'idempotency-key': randomUUID() };
    const data = await this.#call<Data>(
      path,
      body instanceof FormData
        ? { method, body, headers }
        : { method, body: JSON.stringify(body), headers: { ...headers, 'content-type': 'application/json' } },
    );
    this.acknowledgedWrites += 1;
    return data;
  }

  async #call<Data>(
    path: string,
    request: Omit<RequestInit, 'headers'> & { headers?: Record<string, string> },
  ): Promise<Data> {
    const address = `${this.#origin}/api${path.replace(/^~/, `/org/${this.#orgId}`)}`;
    const headers = { ...request.headers, authorization: `Bearer ${this.#token}` };
    for (const deadline = Date.now() + GIVE_UP_AFTER_MS; Date.now() < deadline; await delay(RETRY_MS)) {
      const { status, text } = await fetch(address, {
        ...request,
        headers,
        signal: AbortSignal.timeout(ANSWER_WITHIN_MS),
      })
        .then(async (response) => ({ status: response.status, text: await response.text() }))
        .catch(() => ({ status: 502, text: '' }));
      if (status < 300) return (JSON.parse(text) as { data: Data }).data;
      if (status < 500) throw new Error(`${request.method ?? 'GET'} ${path} was refused: ${text}`);
      const cause = status === 502 ? 'no answer' : (JSON.parse(text) as { code: string }).code;
      this.failures.set(cause, (this.failures.get(cause) ?? 0) + 1);
    }
    throw new Error(`${path} had no answer for ${GIVE_UP_AFTER_MS / 1000} seconds.`);
  }
}
