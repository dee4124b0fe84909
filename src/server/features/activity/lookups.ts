import { sql as raw } from 'kysely';
import * as contract from '#contract/audit-history.ts';
import type { Scope } from '#server/platform/access/member.ts';
import { route, type Route } from '#server/platform/http/route.ts';

interface Named {
  id: string;
  name: string;
}

const namesIn =
  (table: string, name: string) =>
  async ({ sql }: Scope): Promise<Named[]> =>
    (await raw<Named>`select id, ${raw.raw(name)} as name from ${raw.table(table)} order by 2, 1`.execute(sql)).rows;

export const auditLookupRoutes: Route[] = [
  route(contract.listStudyNames, namesIn('studies', "coalesce(nullif(trial_name, ''), trial_id, '')")),
  route(contract.listSiteNames, namesIn('sites', 'name')),
  route(contract.listUserNames, namesIn('users', "first_name || ' ' || last_name")),

  route(contract.listAuditTypes, async ({ sql }) => {
    // One step of the index for each type, where DISTINCT would read every record.
    const { rows } = await raw<{ type: string }>`
      with recursive types (type) as (
        select min(record_type) from audit_events
        union all select (select min(record_type) from audit_events where record_type > type) from types where type is not null
      ) select type from types where type is not null`.execute(sql);
    return rows.map(({ type }) => type);
  }),
];
