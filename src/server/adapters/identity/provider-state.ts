import { createHash } from 'node:crypto';
import { errors, type Adapter, type AdapterPayload } from 'oidc-provider';
import type { Database } from '#server/platform/database/database.ts';
import type { Sql } from '#server/platform/database/tables.ts';

const hashOf = (id: string): string => createHash('sha256').update(id).digest('base64url');

export async function revokeGrant(sql: Sql, grantId: string): Promise<void> {
  await sql
    .deleteFrom('signInState')
    .where((row) => row.or([row('grantId', '=', grantId), row.and({ model: 'Grant', idHash: hashOf(grantId) })]))
    .execute();
}

/** Ends every session of the account, with its grants and refresh tokens. */
export async function forgetSessions(sql: Sql, accountId: string): Promise<void> {
  await sql.deleteFrom('signInState').where('payload', 'like', `%"accountId":"${accountId}"%`).execute();
}

/** Keeps one kind of the provider's records. A token's id is the token itself, so only its hash is stored. */
export function providerState(database: Database, model: string): Adapter {
  const run = async (work: (sql: Sql) => Promise<unknown>): Promise<void> => {
    await database.transaction(({ sql }) => work(sql));
  };
  async function read(column: 'idHash' | 'uid', value: string): Promise<AdapterPayload | undefined> {
    const row = await database.transaction(({ sql }) =>
      sql
        .selectFrom('signInState')
        .select(['payload', 'consumedAt'])
        .where('model', '=', model)
        .where(column, '=', value)
        .where('expiresAt', '>', new Date().toISOString())
        .executeTakeFirst(),
    );
    return row && { ...(JSON.parse(row.payload) as AdapterPayload), ...(row.consumedAt && { consumed: true }) };
  }
  return {
    upsert(id, payload, expiresIn) {
      const values = {
        payload: JSON.stringify({ ...payload, jti: undefined }),
        grantId: payload.grantId ?? null,
        uid: payload.uid ?? null,
        expiresAt: new Date(Date.now() + expiresIn * 1000),
      };
      return run((sql) =>
        sql
          .insertInto('signInState')
          .values({ model, idHash: hashOf(id), ...values })
          .onConflict((conflict) => conflict.columns(['model', 'idHash']).doUpdateSet(values))
          .execute(),
      );
    },
    find: (id) => read('idHash', hashOf(id)).then((payload) => payload && { ...payload, jti: id }),
    findByUid: (uid) => read('uid', uid),
    findByUserCode: () => Promise.resolve(undefined),
    consume: (id) =>
      run((sql) =>
        sql
          .updateTable('signInState')
          .set({ consumedAt: new Date() })
          .where((row) => row.and({ model, idHash: hashOf(id) }))
          .where('consumedAt', 'is', null)
          .returning('model')
          .executeTakeFirstOrThrow(() => new errors.InvalidGrant('already used')),
      ),
    destroy: (id) =>
      run((sql) =>
        sql
          .deleteFrom('signInState')
          .where((row) => row.and({ model, idHash: hashOf(id) }))
          .execute(),
      ),
    revokeByGrantId: (grantId) => run((sql) => revokeGrant(sql, grantId)),
  };
}
