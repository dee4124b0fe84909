import { PGlite } from '@electric-sql/pglite';
import { pg_trgm } from '@electric-sql/pglite/contrib/pg_trgm';
import { expect, test } from 'vitest';
import { migrations } from '#server/migrations/index.ts';

test('a study’s attachments reach its library with their ids and files, under names that differ', async () => {
  const database = await PGlite.create({ extensions: { pg_trgm } });
  const run = (scripts: typeof migrations) => database.exec(scripts.map(({ script }) => script).join('\n'));
  await run(migrations.slice(0, 5));
  await database.exec(`
    insert into organisations (name, theme, details, release_toggles) values ('Old', '{}', '{}', '{}');
    insert into studies (org_id, trial_id, trial_name, trial_full_name, status) select id, 'T', 'Name', 'Title', 'RECRUITING' from organisations`);
  await run(migrations.slice(5, 22));
  await database.exec(`
    insert into files (id, org_id, study_id, name, content_type, size, sha256, attachment_id, attachment_version)
    select gen_random_uuid(), org_id, id, 'Plan.pdf', 'application/pdf', 1, '', gen_random_uuid(), 1 from studies, generate_series(1, 2);
    insert into attachments (id, org_id, study_id, name, file_id) select attachment_id, org_id, study_id, name, id from files`);
  await run(migrations.slice(22));
  const { rows } = await database.query(
    `select i.name from library_items i join attachments a on (a.id, a.file_id, a.study_id) = (i.id, i.file_id, i.study_id)
     join library_versions v on (v.item_id, v.file_id, v.number) = (i.id, i.file_id, 1) order by length(i.name)`,
  );
  await database.close();
  expect(rows).toEqual([{ name: 'Plan.pdf' }, { name: expect.stringMatching(/^Plan-\w{8}\.pdf$/) }]);
});
