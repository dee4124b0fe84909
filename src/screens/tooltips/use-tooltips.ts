import { useQuery, type UseQueryResult } from '@tanstack/react-query';
import type { ContentLanguage } from '#domain/organisation/content-languages.ts';
import type { Tooltip } from '#domain/organisation/tooltip.ts';
import { tooltipsQuery } from '#services/tooltips.ts';

export const useTooltips = (language: ContentLanguage): UseQueryResult<Tooltip[]> => useQuery(tooltipsQuery(language));
