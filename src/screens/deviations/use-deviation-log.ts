import { useQuery, type UseQueryResult } from '@tanstack/react-query';
import { useSearchParams } from 'wouter';
import { exportDeviations, listDeviations, type Deviation } from '#contract/deviations.ts';
import type { StudySite } from '#domain/access/permissions.ts';
import { call, download } from '#services/api-client.ts';
import { useLiveVisits } from '../schedule/use-schedule.ts';
import { useDownload } from '../shared/use-download.ts';

interface DeviationLog {
  log: UseQueryResult<Deviation[]>;
  isForAllSites: boolean;
  showAllSites: (isShown: boolean) => void;
  saveCsv: () => void;
}

export function useDeviationLog({ studyId, siteId }: StudySite): DeviationLog {
  const [address, setAddress] = useSearchParams();
  const isForAllSites = address.get('allSites') === 'true';
  const input = { params: { studyId }, query: isForAllSites ? {} : { siteId } };
  useLiveVisits({ studyId, siteId });
  return {
    log: useQuery({
      queryKey: ['encounters', 'deviations', input],
      queryFn: ({ signal }) => call(listDeviations, { ...input, signal }),
      staleTime: 0,
    }),
    isForAllSites,
    showAllSites: (isShown) => setAddress({ studyId, siteId, allSites: String(isShown) }, { replace: true }),
    saveCsv: useDownload(() => download(exportDeviations, input)).onClick,
  };
}
