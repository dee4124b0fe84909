import http from 'node:http';
import { text } from 'node:stream/consumers';
import type { ReportTable } from '#domain/reports/table.ts';

export interface Request {
  url: string;
  method?: 'PATCH';
  headers?: Record<string, string>;
  body?: string;
}

export interface Scenario {
  name: string;
  rounds: number;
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

const TARGET_RATIO = 2;
const agent = new http.Agent({ keepAlive: true });

/** Node's own client, because `fetch` would add more time than either server takes. */
export function send({ url, method, headers, body }: Request): Promise<string> {
  return new Promise((resolve, reject) => {
    const options = {
      agent,
      method: method ?? (body === undefined ? 'GET' : 'POST'),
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

export const dataOf = async <Data>(request: Request): Promise<Data> =>
  (JSON.parse(await send(request)) as { data: Data }).data;

export function summarise(times: number[]): Timing {
  const sorted = times.toSorted((one, other) => one - other);
  const at = (share: number): number => sorted[Math.floor(sorted.length * share)] ?? Number.NaN;
  return { median: at(0.5), p95: at(0.95) };
}

/** One request at a time, taking turns to go first. As many rounds again are run first, and not counted. */
export async function measure({ name, rounds, requests, agreeOn }: Scenario): Promise<[Timing, Timing]> {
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

/** Times each scenario, and prints a Markdown table. `other` names the second request of each pair. */
export async function printComparison(scenarios: Scenario[], [ours, other]: [string, string]): Promise<void> {
  console.log(
    `| Call | ${ours} | ${other} | Ratio | 95th percentile ms | ${other} | Target |\n| --- | --: | --: | --: | --: | --: | --- |`,
  );
  for (const scenario of scenarios) {
    const [first, second] = await measure(scenario);
    const ratio = first.median / second.median;
    const figures = [first.median, second.median, ratio, first.p95, second.p95].map((figure) => figure.toFixed(2));
    console.log(`| ${[scenario.name, ...figures, ratio <= TARGET_RATIO ? 'met' : 'missed'].join(' | ')} |`);
  }
}
