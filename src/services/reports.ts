import { keepPreviousData, type UseQueryOptions } from '@tanstack/react-query';
import * as contract from '#contract/reports.ts';
import type { Page, Paging } from '#domain/platform/paging.ts';
import type { ReportType } from '#domain/reports/report.ts';
import { call } from './api-client.ts';

export const reportQuery = (report: ReportType, query: contract.ReportQuery): UseQueryOptions<contract.Report> => ({
  queryKey: ['reports', report, query],
  queryFn: ({ signal }) => call(contract.getReport, { params: { report }, query, signal }),
  staleTime: 0,
});

export const countedQuery = (
  report: ReportType,
  body: contract.ReportQuery & contract.Cell & Paging,
): UseQueryOptions<Page<contract.Counted>> => ({
  queryKey: ['reports', 'people', report, body],
  queryFn: ({ signal }) => call(contract.listReportPeople, { params: { report }, body, signal }),
  placeholderData: keepPreviousData,
  gcTime: 0,
});
