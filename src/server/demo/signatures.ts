import { createHash, randomUUID } from 'node:crypto';
import type { Signable } from '#domain/signatures/signable.ts';
import type { Sql } from '../platform/database/tables.ts';

/** A signature that is already spent, by one of the demo's invented staff. */
export async function insertDemoSignature(
  sql: Sql,
  userId: string,
  signable: Signable,
  at = new Date(),
): Promise<string> {
  const signer = await sql
    .selectFrom('users')
    .select(['firstName', 'lastName'])
    .where('id', '=', userId)
    .executeTakeFirstOrThrow();
  const content = JSON.stringify(signable);
  const { id } = await sql
    .insertInto('signatures')
    .values({
      userId,
      meaning: signable.meaning,
      content,
      contentHash: createHash('sha256').update(content).digest('hex'),
      nonce: randomUUID(),
      signerName: `${signer.firstName} ${signer.lastName}`,
      requestedAt: at,
      signedAt: at.toISOString(),
      usedAt: at.toISOString(),
    })
    .returning('id')
    .executeTakeFirstOrThrow();
  return id;
}
