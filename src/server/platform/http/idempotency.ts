import { createHash } from 'node:crypto';
import type { FastifyRequest } from 'fastify';
import { sql as raw } from 'kysely';
import type { Sql } from '../database/tables.ts';
import { Problem } from './problem.ts';
import type { RawBody } from './read-input.ts';

const MAX_KEY_LENGTH = 200;

/**
 * With an Idempotency-Key, a repeated write gets the first one's answer. The key commits with the write, and a repeat
 * that arrives meanwhile waits on the key's row.
 */
export async function actOnce<Answer>(
  sql: Sql,
  request: FastifyRequest,
  { body, file }: RawBody,
  act: () => Promise<Answer>,
): Promise<Answer | string> {
  const key = request.headers['idempotency-key'];
  if (key === undefined || request.method === 'GET') return act();
  if (typeof key !== 'string' || key.length === 0 || key.length > MAX_KEY_LENGTH) {
    throw new Problem(400, 'IdempotencyKeyInvalid', { max: MAX_KEY_LENGTH });
  }
  const fingerprint = createHash('sha256')
    .update(JSON.stringify([request.method, request.url, body]))
    .update(file?.streamed?.sha256 ?? file?.bytes ?? '')
    .digest('hex');
  const { rows } = await raw<{ fingerprint: string; response: string | null }>`
    insert into idempotency_keys (key, fingerprint) values (${key}, ${fingerprint})
    on conflict (user_id, key) do update set key = excluded.key returning fingerprint, response`.execute(sql);
  const [claim] = rows;
  if (claim?.fingerprint !== fingerprint) throw new Problem(422, 'IdempotencyKeyReused');
  if (claim.response !== null) return claim.response;
  const response = await act();
  if (typeof response !== 'string') return response;
  await raw`update idempotency_keys set response = ${response} where user_id = current_actor() and key = ${key}`.execute(
    sql,
  );
  return response;
}
