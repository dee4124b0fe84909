// Reads the database's own catalogue, so a new table is covered without a line being added here.
import { expect, test } from 'vitest';
import { createTenant, server } from '../support/api.ts';
import { addPerson, control } from '../support/tenant.ts';

/** Tables that requests cannot touch at all. */
const OWNER_ONLY = [
  'accounts',
  'condition_code_loads',
  'condition_codes',
  'migrations',
  'sign_in_attempts',
  'sign_in_state',
];
/** Keys, tokens, drafts, notifications, what triggers derive, and the trail itself. */
const NOT_AUDITED = [
  ...OWNER_ONLY,
  'account_links',
  'user_activity',
  'audit_events',
  'away_cards',
  'drafts',
  'field_versions',
  'idempotency_keys',
  'notifications',
  'participant_counts',
  'participant_links',
  'participant_sessions',
];

const query = (text: string, opening?: string): Promise<any[]> =>
  control(server, '/sql', { text, values: [], opening });

const tables = () =>
  query(`
    select c.relname as name, c.relrowsecurity as is_secured,
      has_any_column_privilege('trialhead_app', c.oid, 'select, insert, update') or has_table_privilege('trialhead_app', c.oid, 'delete, truncate') as is_reachable,
      (select json_agg(pg_get_expr(polqual, polrelid)) from pg_policy where polrelid = c.oid) as policies,
      (select count(distinct tgtype) from pg_trigger where tgrelid = c.oid and tgfoid = 'record_changes'::regproc and tgenabled = 'O') as audit_triggers
    from pg_class c where c.relkind in ('r', 'p', 'v', 'm') and c.relnamespace = 'public'::regnamespace order by 1`);

test('every table is isolated by organisation, or is out of the reach of requests', async () => {
  const all = await tables();
  const isIsolated = ({ isSecured, policies }: any) =>
    isSecured && policies?.length === 1 && policies[0].startsWith('(org_id = ( SELECT current_org()');
  expect(all.filter((table) => !isIsolated(table)).map(({ name }) => name)).toEqual(OWNER_ONLY.toSorted());
  expect(all.filter(({ name, isReachable }) => OWNER_ONLY.includes(name) && isReachable)).toEqual([]);
});

test('every table records its inserts, updates and deletes, or is on the short list', async () => {
  const unaudited = (await tables()).filter(({ auditTriggers }) => auditTriggers !== 3);
  expect(unaudited.map(({ name }) => name)).toEqual(NOT_AUDITED.toSorted());
});

test("a query that forgets its organisation still sees and writes only that organisation's rows", async () => {
  const [one, other] = await Promise.all([createTenant(), createTenant()]);
  await Promise.all([
    addPerson(one.recruiter, { lastName: 'Ours' }),
    addPerson(other.recruiter, { lastName: 'Theirs' }),
  ]);
  const asRequest = `select open_request('${one.admin.accountId}', '${one.orgId}', 'test', 'test')`;
  expect(await query('select last_name from participants', asRequest)).toEqual([{ lastName: 'Ours' }]);
  await expect(
    query(`insert into sites (org_id, name, code, time_zone) values ('${other.orgId}', 'x', 'x', 'UTC')`, asRequest),
  ).rejects.toThrow('row-level security');
  await expect(query('select from accounts', asRequest)).rejects.toThrow('permission denied');
  await expect(query('delete from participants', asRequest)).rejects.toThrow('permission denied');
  expect(await query('select from participants', 'set local role trialhead_app')).toEqual([]);
});

test.each([
  "update audit_events set reason = 'x' where org_id = current_org()",
  'delete from audit_events where org_id = current_org()',
  'truncate audit_events',
])('even the owner is refused: %s', async (statement) => {
  await expect((await createTenant()).sql(statement)).rejects.toThrow('is not allowed');
});

test('a secret column is audited as changed, without its values', async () => {
  const tenant = await createTenant();
  const trial = `do $$ declare seen text; begin
    create table vault (id uuid primary key default gen_random_uuid(), org_id uuid default current_org(), label text, pin text);
    call protect_table('vault', secrets => '{pin}');
    insert into vault (label, pin) values ('door', '1234');
    update vault set pin = '5678';
    select string_agg(concat(old_values, new_values), ' ' order by id) into seen from audit_events where record_type = 'vault';
    raise exception '%', seen;
  end $$`;
  await expect(tenant.sql(trial)).rejects.toThrow(
    '{"pin": "[redacted]", "label": "door"} {"pin": "[redacted]"}{"pin": "[redacted]"}',
  );
});
