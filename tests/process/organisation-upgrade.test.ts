import { PGlite } from '@electric-sql/pglite';
import { pg_trgm } from '@electric-sql/pglite/contrib/pg_trgm';
import { expect, test } from 'vitest';
import { DEFAULT_RELEASE_TOGGLES } from '#domain/organisation/features.ts';
import { migrations } from '#server/migrations/index.ts';

test('organisations from before custom URLs each get one, the default flags and the first statements', async () => {
  const database = await PGlite.create({ extensions: { pg_trgm } });
  const run = (scripts: typeof migrations) => database.exec(scripts.map(({ script }) => script).join('\n'));
  await run(migrations.slice(0, 5));
  await database.exec(`
    insert into organisations (name, theme, details, release_toggles, created_at)
    select name, '{}', '{}', '{language-selector}', now() + place * interval '1 second'
    from unnest(array['Étoile', 'ETOILE', '研究']) with ordinality given (name, place);
    insert into sites (org_id, name, code, time_zone) select id, 'Halifax', 'HFX', 'America/Halifax' from organisations`);
  await run(migrations.slice(5));
  const { rows } = await database.query(`
    select custom_url, release_toggles,
      (select count(*)::int from consent_statements where org_id = o.id and in_force_at is not null) as statements,
      (select name from sites where org_id = o.id and deleted_at is null) as site
    from organisations o order by created_at`);
  await database.close();
  expect(rows).toEqual(
    ['etoile', 'etoile-2', 'organization'].map((url) => ({
      custom_url: url,
      release_toggles: DEFAULT_RELEASE_TOGGLES,
      statements: 2,
      site: 'Halifax',
    })),
  );
});
