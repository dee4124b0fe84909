import { keepPreviousData, useQuery, type UseQueryResult } from '@tanstack/react-query';
import { exportDiaryCompliance, getDiaryCompliance } from '#contract/diaries.ts';
import type { OutputOf } from '#contract/endpoint.ts';
import type { StudySite } from '#domain/access/permissions.ts';
import { call, download } from '#services/api-client.ts';
import { useLiveVisits } from '../schedule/use-schedule.ts';
import { useDownload } from '../shared/use-download.ts';
import { useLeaveEmptyPage, usePageAddress } from '../shared/use-page-address.ts';

const PAGE_SIZE = 50;

interface Compliance {
  query: UseQueryResult<OutputOf<typeof getDiaryCompliance>>;
  page: number;
  showPage: (page: number) => void;
  saveCsv: () => void;
}

export function useCompliance({ studyId, siteId }: StudySite): Compliance {
  const params = { studyId, siteId };
  const [page, showPage] = usePageAddress();
  useLiveVisits(params);
  const query = useQuery({
    // Live news of the site's people makes this area read again.
    queryKey: ['encounters', 'compliance', params, page],
    queryFn: ({ signal }) => call(getDiaryCompliance, { params, query: { page, size: PAGE_SIZE }, signal }),
    placeholderData: keepPreviousData,
    staleTime: 0,
  });
  useLeaveEmptyPage(query.data?.content.length === 0);
  return { query, page, showPage, saveCsv: useDownload(() => download(exportDiaryCompliance, { params })).onClick };
}
