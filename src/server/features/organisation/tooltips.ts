import { sql as raw } from 'kysely';
import * as contract from '#contract/tooltips.ts';
import { allows } from '#domain/access/permissions.ts';
import type { ContentLanguage } from '#domain/organisation/content-languages.ts';
import { mayViewOrganisation } from '#domain/organisation/rights.ts';
import { isSameTerm, MAX_TOOLTIPS, type Tooltip } from '#domain/organisation/tooltip.ts';
import type { Member } from '#server/platform/access/member.ts';
import type { Sql } from '#server/platform/database/tables.ts';
import { fieldConflict } from '#server/platform/http/field-conflict.ts';
import { found, Problem } from '#server/platform/http/problem.ts';
import { route, type Route } from '#server/platform/http/route.ts';
import { mergeEdit } from '#server/platform/merge-edit.ts';
import { lockOrganisation, saveOrganisation } from './store.ts';

async function readTooltips(sql: Sql, by: 'id' | 'language', value: string): Promise<Tooltip[]> {
  const tooltips = await sql
    .selectFrom('tooltips')
    .select(['id', 'version', 'language', 'term', 'title', 'definition'])
    .select(raw<boolean>`language in (select unnest(published_tooltip_languages) from organisations)`.as('published'))
    .where(by, '=', value)
    .where('deletedAt', 'is', null)
    .execute();
  return tooltips.sort((one, other) => one.term.localeCompare(other.term));
}

const readTooltip = async (sql: Sql, id: string): Promise<Tooltip> => found((await readTooltips(sql, 'id', id))[0]);

const visibleTo = ({ grants }: Member, tooltips: Tooltip[]): Tooltip[] =>
  allows(grants, mayViewOrganisation) ? tooltips : tooltips.filter(({ published }) => published);

function requireFreeTerm(others: readonly Tooltip[], term: string): void {
  if (others.some((other) => isSameTerm(other.term, term)))
    throw fieldConflict({ field: 'term', code: 'TooltipTermTaken' });
}

async function setPublished(
  sql: Sql,
  language: ContentLanguage,
  published: boolean,
): Promise<Pick<Tooltip, 'language' | 'published'>> {
  const organisation = await lockOrganisation(sql);
  if (organisation.publishedTooltipLanguages.includes(language) !== published) {
    const others = organisation.publishedTooltipLanguages.filter((other) => other !== language);
    await saveOrganisation(sql, organisation, {
      publishedTooltipLanguages: published ? [...others, language] : others,
    });
  }
  return { language, published };
}

export const tooltipRoutes: Route[] = [
  route(contract.listTooltips, async ({ sql, member }, { query }) =>
    visibleTo(member, await readTooltips(sql, 'language', query.language)),
  ),

  route(contract.getTooltip, async ({ sql, member }, { params }) =>
    found(visibleTo(member, await readTooltips(sql, 'id', params.tooltipId))[0]),
  ),

  route(contract.addTooltip, async ({ sql }, { body }) => {
    await lockOrganisation(sql);
    const others = await readTooltips(sql, 'language', body.language);
    if (others.length >= MAX_TOOLTIPS) throw new Problem(422, 'TooManyTooltips', { max: MAX_TOOLTIPS });
    requireFreeTerm(others, body.term);
    const { id } = await sql.insertInto('tooltips').values(body).returning('id').executeTakeFirstOrThrow();
    return readTooltip(sql, id);
  }),

  route(contract.updateTooltip, async ({ sql }, { params: { tooltipId }, body: { version, ...changes } }) => {
    await lockOrganisation(sql);
    const tooltip = await readTooltip(sql, tooltipId);
    const changed = await mergeEdit(sql, tooltipId, tooltip, version, changes);
    if (Object.keys(changed).length === 0) return tooltip;
    const others = (await readTooltips(sql, 'language', tooltip.language)).filter(({ id }) => id !== tooltipId);
    if (changed.term) requireFreeTerm(others, changed.term);
    await sql
      .updateTable('tooltips')
      .set({ ...changed, version: tooltip.version + 1 })
      .where('id', '=', tooltipId)
      .execute();
    return readTooltip(sql, tooltipId);
  }),

  route(contract.deleteTooltip, async ({ sql }, { params }) => {
    await lockOrganisation(sql);
    const { id, version } = await readTooltip(sql, params.tooltipId);
    await sql
      .updateTable('tooltips')
      .set({ deletedAt: new Date(), version: version + 1 })
      .where('id', '=', id)
      .execute();
    return { id };
  }),

  route(contract.publishTooltips, ({ sql }, { query }) => setPublished(sql, query.language, true)),
  route(contract.unpublishTooltips, ({ sql }, { query }) => setPublished(sql, query.language, false)),
];
