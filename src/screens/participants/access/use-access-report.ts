import { keepPreviousData, useQuery, type UseQueryResult } from '@tanstack/react-query';
import { useEffect, useState } from 'react';
import { useParams, useSearchParams } from 'wouter';
import { exportAccessReport, getAccessReport, type Access, type AccessFilters } from '#contract/access-report.ts';
import { failureOf } from '#domain/platform/failure.ts';
import type { Page, Paging } from '#domain/platform/paging.ts';
import { describeFailure } from '#i18n/describe-failure.ts';
import { call, download } from '#services/api-client.ts';
import { toastError } from '#ui/toasts.ts';

const PAGE_SIZE = 100;
const PRINTED_ROWS = 1000;

export interface AccessReport {
  participantId: string;
  report: UseQueryResult<Page<Access>>;
  view: AccessFilters & Paging;
  show: (changes: { kind?: string; sort?: string; page?: number }) => void;
  saveCsv: () => void;
  /** From the first row, whichever page is on screen. */
  printAll: () => void;
}

export function useAccessReport(): AccessReport {
  const { participantMainId: participantId = '' } = useParams<{ participantMainId?: string }>();
  const [address, setAddress] = useSearchParams();
  const asked = getAccessReport.query.safeParse(Object.fromEntries(address)).data ?? getAccessReport.query.parse({});
  const [isPrinting, setPrinting] = useState(false);
  const view = isPrinting ? { ...asked, page: 0, size: PRINTED_ROWS } : { ...asked, size: PAGE_SIZE };
  const { kind, sort } = view;
  const report = useQuery({
    queryKey: ['activity', 'access', participantId, view],
    queryFn: ({ signal }) => call(getAccessReport, { params: { participantId }, query: view, signal }),
    placeholderData: keepPreviousData,
    staleTime: 0,
  });
  const isReadyToPrint = isPrinting && report.isSuccess && !report.isFetching;
  useEffect(() => {
    if (!isReadyToPrint) return;
    addEventListener('afterprint', () => setPrinting(false), { once: true });
    print();
  }, [isReadyToPrint]);
  return {
    printAll: () => setPrinting(true),
    participantId,
    report,
    view,
    show: (changes) => {
      const kept = Object.entries({ kind, sort, ...changes }).filter(([, value]) => value);
      setAddress(new URLSearchParams(kept.map(([name, value]) => [name, String(value)])), { replace: true });
    },
    saveCsv: () =>
      void download(exportAccessReport, { params: { participantId }, query: { kind, sort } }).catch((error: unknown) =>
        toastError(describeFailure(failureOf(error))),
      ),
  };
}
