import type { UseQueryOptions } from '@tanstack/react-query';
import * as contract from '#contract/tooltips.ts';
import type { ContentLanguage } from '#domain/organisation/content-languages.ts';
import type { Tooltip, TooltipFields } from '#domain/organisation/tooltip.ts';
import { call } from './api-client.ts';
import { refresh } from './query-client.ts';

const refreshTooltips = (): Promise<void> => refresh('tooltips');

export const tooltipsQuery = (language: ContentLanguage): UseQueryOptions<Tooltip[]> => ({
  queryKey: ['tooltips', language],
  queryFn: () => call(contract.listTooltips, { query: { language } }),
});

export const addTooltip = (
  language: ContentLanguage,
  fields: TooltipFields,
  idempotencyKey: string,
): Promise<Tooltip> =>
  call(contract.addTooltip, { body: { ...fields, language }, idempotencyKey }).finally(refreshTooltips);

export const updateTooltip = (tooltipId: string, version: number, changes: Partial<TooltipFields>): Promise<Tooltip> =>
  call(contract.updateTooltip, { params: { tooltipId }, body: { ...changes, version } }).finally(refreshTooltips);

export async function deleteTooltip(tooltipId: string): Promise<void> {
  await call(contract.deleteTooltip, { params: { tooltipId } }).finally(refreshTooltips);
}

export async function setTooltipsPublished(language: ContentLanguage, published: boolean): Promise<void> {
  await call(published ? contract.publishTooltips : contract.unpublishTooltips, { query: { language } });
  await refresh('tooltips', 'session');
}
