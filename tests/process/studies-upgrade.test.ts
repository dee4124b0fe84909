import { PGlite } from '@electric-sql/pglite';
import { pg_trgm } from '@electric-sql/pglite/contrib/pg_trgm';
import { expect, test } from 'vitest';
import { migrations } from '#server/migrations/index.ts';

test('studies from before the lifecycle keep their status or go on recruiting, and none becomes public or lacks a conduct board', async () => {
  const database = await PGlite.create({ extensions: { pg_trgm } });
  const run = (scripts: typeof migrations) => database.exec(scripts.map(({ script }) => script).join('\n'));
  await run(migrations.slice(0, 5));
  await database.exec(`
    insert into organisations (name, theme, details, release_toggles) values ('Old', '{}', '{}', '{}');
    insert into sites (org_id, name, code, time_zone) select id, 'Halifax', 'HFX', 'America/Halifax' from organisations;
    insert into studies (org_id, trial_id, trial_name, trial_full_name, status, archived)
    select id, status, 'Name', 'Title', status, status = 'COMPLETED'
    from organisations, unnest(array['COMPLETED', 'ENROLLING_BY_INVITATION', 'RECRUITING']) status;
    insert into study_sites (org_id, study_id, site_id) select sites.org_id, studies.id, sites.id from studies, sites`);
  await run(migrations.slice(5));
  const { rows } = await database.query(
    `select status, registry_status, archived, is_active, is_listed, state
     from studies join study_sites on study_id = studies.id order by trial_id`,
    [],
    { rowMode: 'array' },
  );
  const conduct = await database.query(
    `select count(*)::int from board_options where list = 'conductColumn' group by study_id`,
  );
  await database.close();
  expect(conduct.rows).toEqual(Array.from({ length: 3 }, () => ({ count: 4 })));
  expect(rows).toEqual([
    ['COMPLETED', null, true, true, false, 'recruiting'],
    ['RECRUITING', 'ENROLLING_BY_INVITATION', false, true, false, 'recruiting'],
    ['RECRUITING', null, false, true, false, 'recruiting'],
  ]);
});
