import fs from 'node:fs';
import path from 'node:path';
import { parse } from 'csv-parse/sync';
import type { ImportReport } from '#contract/imports.ts';
import type { Match } from '#contract/participants.ts';
import type { Check, DataSet } from './check.ts';
import { withDemoServer, type Api } from './demo-server.ts';

const TARGET = 0.99;

const atLeastTarget = (name: string, value: number, detail: string): Check => ({
  name: `${name} is at least ${TARGET}`,
  figure: `${value.toFixed(4)} (${detail})`,
  total: 1,
  failures: value >= TARGET ? [] : [`${name} is ${value.toFixed(4)}`],
});

/** Each arrival's best match is scored. Naming the wrong person counts both as a false match and as a missed one. */
async function checkMatching(api: Api, folder: string): Promise<Check[]> {
  const form = new FormData();
  form.set('file', new Blob([fs.readFileSync(path.join(folder, 'register.csv'))]), 'register.csv');
  const { rows } = await api<ImportReport>('/participants/import?duplicates=add', form);
  const arrivals = parse<Record<string, string>>(fs.readFileSync(path.join(folder, 'arrivals.csv')), { columns: true });
  let [right, wrong, known] = [0, 0, 0];
  for (const { sameAs, ...person } of arrivals) {
    const [best] = (await api<{ matches: Match[] }>('/participant/match', person)).matches;
    if (sameAs) known += 1;
    if (sameAs && best?.participant?.participantClientId === sameAs) right += 1;
    else if (best) wrong += 1;
  }
  const [precision, recall] = [right / (right + wrong), right / known];
  return [
    {
      name: 'the register imports',
      total: rows.length,
      failures: rows.filter(({ status }) => status === 'invalid').map(({ line }) => `line ${line} was refused`),
    },
    atLeastTarget('precision', precision, `${right} right, ${wrong} wrong`),
    atLeastTarget('F1', (2 * precision * recall) / (precision + recall), `recall ${recall.toFixed(4)}, of ${known}`),
  ];
}

export const duplicates: DataSet = {
  path: 'duplicates',
  check: (folder) => withDemoServer((api) => checkMatching(api, folder)),
};
