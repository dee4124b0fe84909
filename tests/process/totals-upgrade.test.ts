import { PGlite } from '@electric-sql/pglite';
import { pg_trgm } from '@electric-sql/pglite/contrib/pg_trgm';
import { expect, test } from 'vitest';
import { migrations } from '#server/migrations/index.ts';

test('people and cards from before totals were kept are counted', async () => {
  const database = await PGlite.create({ extensions: { pg_trgm } });
  const run = (scripts: typeof migrations) => database.exec(scripts.map(({ script }) => script).join('\n'));
  const read = async (query: string) => (await database.query(query, [], { rowMode: 'array' })).rows;
  const first = migrations.findIndex(({ name }) => name === '031-speed');
  await run(migrations.slice(0, first));
  await database.exec(`
    insert into organisations (name, theme, details, release_toggles) values ('Old', '{}', '{}', '{}');
    select set_config('trialhead.org', id::text, false) from organisations;
    insert into sites (name, code, time_zone) values ('A', 'A', 'UTC'), ('B', 'B', 'UTC');
    insert into studies (trial_id, trial_name, trial_full_name, status) values ('T', 'Name', 'Title', 'RECRUITING');
    insert into study_sites (study_id, site_id) select studies.id, sites.id from studies, sites;
    insert into participants (first_name, last_name, home_site_id, deleted_at, is_complete, sort_name, search_text, name_key)
    select 'Pat', name, (select id from sites where code = home), deleted::timestamptz, false, '', '', ''
    from (values ('Local', 'A', null), ('Away', 'A', null), ('Gone', 'A', 'now'), ('Other', 'B', null), ('Nowhere', null, null)) p (name, home, deleted);
    insert into enrolments (participant_id, study_id, site_id, state)
    select p.id, studies.id, sites.id, 'lead' from participants p, studies, sites
    where (last_name, code) in (('Local', 'A'), ('Away', 'B'), ('Nowhere', 'A'))`);
  await run(migrations.slice(first));
  const counts = await read(
    'select code, people from participant_counts left join sites s on s.id = holder_id order by 1',
  );
  const away = await read(`select last_name, code from away_cards a join enrolments e on e.id = a.card_id
    join participants p on p.id = e.participant_id join sites s on s.id = a.site_id order by 1`);
  await database.close();
  expect(counts).toEqual([
    ['A', 2],
    ['B', 1],
    [null, 1],
  ]);
  expect(away).toEqual([
    ['Away', 'B'],
    ['Nowhere', 'A'],
  ]);
});
