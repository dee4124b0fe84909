import { useQuery, type UseQueryResult } from '@tanstack/react-query';
import type { ImportBatch } from '#contract/imports.ts';
import { recentImportsQuery } from '#services/imports.ts';

export const useRecentImports = (): UseQueryResult<ImportBatch[]> => useQuery(recentImportsQuery);
