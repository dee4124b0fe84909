import { useQuery, type UseQueryResult } from '@tanstack/react-query';
import type { Usage } from '#contract/organisation.ts';
import { exportUsage, usageQuery } from '#services/organisation.ts';
import { useDownload, type DownloadButton } from '../../shared/use-download.ts';

export function useUsage(): { usage: UseQueryResult<Usage>; exporting: DownloadButton } {
  return { usage: useQuery(usageQuery), exporting: useDownload(exportUsage) };
}
