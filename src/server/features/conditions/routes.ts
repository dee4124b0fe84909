import { sql as raw } from 'kysely';
import * as contract from '#contract/conditions.ts';
import { findConditions } from '#domain/conditions/search.ts';
import { STARTER_CONDITIONS } from '#domain/conditions/starter-list.ts';
import { Problem } from '#server/platform/http/problem.ts';
import { route, type Route } from '#server/platform/http/route.ts';
import { loadCodes } from './load.ts';
import { officialIndex } from './official-index.ts';

export const conditionRoutes: Route[] = [
  route(contract.searchConditions, async ({ database }, { query }) =>
    findConditions(query.term, query.language, await officialIndex(database)),
  ),

  route(contract.getCodeList, async ({ sql }) => {
    const { rows } = await raw<NonNullable<contract.CodeList['loaded']>>`select * from latest_code_load()`.execute(sql);
    return { starterCount: STARTER_CONDITIONS.length, loaded: rows[0] ?? null };
  }),

  route(contract.loadCodeList, async ({ sql, audit }, { file }) => {
    const { rows } = await raw`select where is_first_organisation()`.execute(sql);
    if (rows.length === 0) throw new Problem(409, 'CodesSharedByOrganisations');
    const count = await loadCodes(sql, file);
    audit({ action: 'load', recordType: 'condition_codes', details: { fileName: file.name, count } });
    return { count };
  }),
];
