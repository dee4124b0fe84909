import path from 'node:path';
import { serve, trialhead } from '../support/cli.ts';
import type { Scenario } from './measure.ts';

const TERMS = [
  'diabetes',
  'heart attack',
  'breast cancer',
  'fracture left femur',
  'malignant neoplasm of lung',
  'unspecified encounter',
  'E11.3',
  'asthma',
  'migraine',
];
/** As they arrive while someone types. */
const TYPED = TERMS.flatMap((term) => Array.from(term, (_, index) => term.slice(0, index + 1)));

/** Two new servers, the same but for the list that one has loaded. */
export async function conditionSearch(codesFile: string, folder: string, undo: (() => unknown)[]): Promise<Scenario> {
  const start = async (name: string): Promise<string> => {
    const server = await serve(['--data-dir', path.join(folder, name)], { ANONYMOUS_REQUESTS_PER_MINUTE: '1000000' });
    undo.push(server.stop);
    return server.url.replace('localhost', '127.0.0.1');
  };
  const [full, starter] = [await start('full'), await start('starter')];
  const { stdout, stderr } = await trialhead(['codes', 'load', codesFile, '--data-dir', path.join(folder, 'full')]);
  if (!stdout) throw new Error(stderr);
  return {
    name: 'Search every condition code, against the starter list',
    rounds: TYPED.length * 10,
    requests: (round) => {
      const search = `/api/public/conditions/search?term=${encodeURIComponent(TYPED[round % TYPED.length] ?? '')}`;
      return [{ url: full + search }, { url: starter + search }];
    },
  };
}
