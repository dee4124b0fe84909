import { fork } from 'node:child_process';
import { once } from 'node:events';
import type { Account, Undo } from './deployment.ts';

/** `location` is a PostgreSQL's address, or an embedded database's directory. Answers with the baseline's origin. */
export async function startBaseline(location: string, { orgId, userId }: Account, undo: Undo): Promise<string> {
  const bare = fork('scripts/bench/baseline-server.ts', [location, orgId, userId]);
  const ended = once(bare, 'exit');
  undo.push(() => bare.connected && (bare.disconnect(), ended));
  const [port] = (await Promise.race([once(bare, 'message'), ended])) as [number];
  if (!bare.connected) throw new Error('The baseline ended before it listened.');
  return `http://127.0.0.1:${port}`;
}
