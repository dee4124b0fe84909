import fs from 'node:fs';
import path from 'node:path';
import { afterAll, beforeAll, expect, test } from 'vitest';
import { openPglite } from '#server/platform/database/open-pglite.ts';
import { serve, trialhead } from '../../scripts/support/cli.ts';
import { headStart } from '../../scripts/support/prepared.ts';
import { temporaryFolder } from '../support/demo-server.ts';

const root = temporaryFolder();
const original = path.join(root, 'original');

beforeAll(async () => {
  await (await serve(['--demo', '--data-dir', headStart(original, 'demo')])).stop();
});
afterAll(() => fs.rmSync(root, { recursive: true }));

/** A copy of the data folder, changed by someone who owns the database but does not have the key. */
async function tampered(statements: string) {
  const copy = fs.mkdtempSync(path.join(root, 'copy-'));
  for (const part of ['database', 'keys'])
    fs.cpSync(path.join(original, part), path.join(copy, part), { recursive: true });
  const database = await openPglite(path.join(copy, 'database'));
  await database.exec(
    `alter table audit_events disable trigger user; ${statements}; alter table audit_events enable trigger user`,
  );
  await database.close();
  return copy;
}

const verify = (dataDir: string) => trialhead(['audit', 'verify', '--data-dir', dataDir]);
const MAIN = "org_id = (select id from organisations where name like 'Harbourview%')";
const OTHER = "org_id = (select id from organisations where name like 'Cedar%')";

test('an untouched trail is intact, and wholly sealed after a clean stop', async () => {
  expect(await verify(original)).toMatchObject({
    code: 0,
    stdout: expect.stringMatching(/^The audit trail is intact: \d+ records verified\.\n$/),
  });
});

test('an edited record, a removed one, a shifted time and a removed organisation are each found', async () => {
  const { code, stdout } = await verify(
    await tampered(`
      update audit_events set new_values = '{}' where ${MAIN} and seal_position = 3;
      delete from audit_events where ${MAIN} and seal_position = 7;
      update audit_events set at = at - interval '1 microsecond' where ${MAIN} and seal_position = 12;
      delete from audit_events where ${OTHER}`),
  );
  expect(code).toBe(1);
  expect(stdout.trim().split('\n')).toEqual([
    'The audit trail is NOT intact.',
    expect.stringContaining('(position 3) was altered'),
    expect.stringContaining('the record at position 7 was removed'),
    expect.stringContaining('(position 12) was altered'),
    expect.stringMatching(/the records at positions 1 to \d+ were removed/),
  ]);
});

test('a cut tail, or a chain left for the server to seal afresh, is still found after later records are sealed', async () => {
  const copy = await tampered(`
    delete from audit_events where ${MAIN} and seal_position > 20;
    update audit_events set seal = null, seal_position = null, reason = 'rewritten' where ${OTHER}`);
  await trialhead(['token', 'admin@demo.test', '--data-dir', copy]);
  const { code, stdout } = await verify(copy);
  expect(code).toBe(1);
  expect(stdout).toMatch(/positions 21 to \d+ were removed/);
  expect(stdout).toMatch(/positions 1 to \d+ were removed/);
});

test('a sealed trail without its key is refused, not sealed again under a new one', async () => {
  fs.rmSync(path.join(original, 'keys', 'audit.key'));
  expect(await verify(original)).toMatchObject({
    code: 1,
    stderr: expect.stringContaining('its key or its heads are missing'),
  });
});
