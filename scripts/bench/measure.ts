import http from 'node:http';
import { text } from 'node:stream/consumers';
import type { ReportTable } from '#domain/reports/table.ts';

export interface Request {
  url: string;
  headers?: Record<string, string>;
  body?: string;
}

export interface Scenario {
  name: string;
  rounds: number;
  prepare?: () => Promise<void>;
  /** The product's request and the baseline's, for one round. */
  requests: (round: number) => [Request, Request];
  /** A count that the two answers must agree on, so that they are known to do the same work. */
  agreeOn?: (data: Answer) => unknown;
}

export interface Answer {
  totalElements?: number;
  matches?: unknown[];
  lastName?: string;
  /** A report's, and its baseline's count. */
  tables?: ReportTable[];
  total?: number;
}

export interface Timing {
  median: number;
  p95: number;
}

const agent = new http.Agent({ keepAlive: true });

/** Node's own client, because `fetch` would add more time than either server takes. */
export function send({ url, headers, body }: Request): Promise<string> {
  return new Promise((resolve, reject) => {
    const method = body === undefined ? 'GET' : 'POST';
    const options = {
      agent,
      method,
      headers: { ...(body !== undefined && { 'content-type': 'application/json' }), ...headers },
    };
    http
      .request(url, options, (response) => {
        const succeeded = (response.statusCode ?? 500) < 300;
        text(response).then((answer) => (succeeded ? resolve(answer) : reject(new Error(`${url}: ${answer}`))), reject);
      })
      .on('error', reject)
      .end(body);
  });
}

function summarise(times: number[]): Timing {
  const sorted = times.toSorted((one, other) => one - other);
  const at = (share: number): number => sorted[Math.floor(sorted.length * share)] ?? Number.NaN;
  return { median: at(0.5), p95: at(0.95) };
}

/** One request at a time, taking turns to go first. As many rounds again are run first, and not counted. */
export async function measure({ name, rounds, prepare, requests, agreeOn }: Scenario): Promise<[Timing, Timing]> {
  await prepare?.();
  const times: [number[], number[]] = [[], []];
  for (let round = 0; round < rounds * 2; round += 1) {
    const pair = requests(round);
    const answers = ['', ''];
    for (const side of round % 2 === 0 ? ([0, 1] as const) : ([1, 0] as const)) {
      const started = performance.now();
      answers[side] = await send(pair[side]);
      if (round >= rounds) times[side].push(performance.now() - started);
    }
    const [ours, bare] = answers.map((answer) => agreeOn?.((JSON.parse(answer) as { data: Answer }).data));
    if (ours !== bare)
      throw new Error(`${name}: the product answered ${String(ours)} and the baseline ${String(bare)}.`);
  }
  return [summarise(times[0]), summarise(times[1])];
}
