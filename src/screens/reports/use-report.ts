import { useQuery, type UseQueryResult } from '@tanstack/react-query';
import { useLocation, useParams, useSearchParams } from 'wouter';
import {
  reportQuery as querySchema,
  type Cell,
  type Counted,
  type Report,
  type ReportQuery,
} from '#contract/reports.ts';
import type { Study } from '#contract/studies.ts';
import { writeCsv } from '#domain/platform/csv.ts';
import type { Page, Paging } from '#domain/platform/paging.ts';
import { hasPeriod, hasPopulation, needsStudy, ruleFor, type ReportType } from '#domain/reports/report.ts';
import { countedQuery, reportQuery } from '#services/reports.ts';
import { saveFile } from '#services/save-file.ts';
import { myStudiesQuery } from '#services/studies.ts';
import { useAccount } from '../session/use-account.ts';

export interface ReportView {
  report: ReportType;
  filters: ReportQuery;
  /** With only the sites where the person may see this report. Undefined while they load. */
  studies: Study[] | undefined;
  answer: UseQueryResult<Report>;
  /** An empty value is removed. */
  change: (changes: Partial<Record<keyof ReportQuery, string>>) => void;
}

/** The address holds the filters. A report that needs a study starts with the one that the person last worked in. */
export function useReport(report: ReportType): ReportView {
  const { may, userId } = useAccount();
  const [, go] = useLocation();
  const [address] = useSearchParams();
  const params = useParams<{ studyId?: string }>();
  const mine = useQuery(myStudiesQuery);
  const studies = (mine.error ? [] : mine.data)
    ?.map((study) => ({
      ...study,
      siteDetailsList: study.siteDetailsList.filter(({ siteUuid }) =>
        may(ruleFor(report, 'studySite'), { ...study, siteId: siteUuid }),
      ),
    }))
    .filter(({ siteDetailsList }) => siteDetailsList.length > 0);
  const [lastStudyId] = localStorage.getItem(`trialhead.studySite.${userId}`)?.split(' ') ?? [];
  const usual =
    studies?.find(({ studyId }) => studyId === lastStudyId) ??
    studies?.find(({ state }) => state === 'recruiting') ??
    studies?.[0];
  const { shape } = querySchema;
  const filters: ReportQuery = {
    studyId: params.studyId ?? (needsStudy(report) ? usual?.studyId : undefined),
    siteId: shape.siteId.safeParse(address.get('siteId')).data,
    ...(hasPeriod(report) && {
      from: shape.from.safeParse(address.get('from')).data,
      to: shape.to.safeParse(address.get('to')).data,
    }),
    ...(hasPopulation(report) && { population: shape.population.safeParse(address.get('population')).data }),
  };
  return {
    report,
    filters,
    studies,
    answer: useQuery({
      ...reportQuery(report, filters),
      enabled: !needsStudy(report) || filters.studyId !== undefined,
    }),
    change: (changes) => {
      const { studyId, ...rest } = { ...filters, ...changes };
      const query = new URLSearchParams(
        Object.entries(rest).filter((entry): entry is [string, string] => Boolean(entry[1])),
      ).toString();
      go(`${studyId ? `/study/${studyId}` : ''}/report/${report}${query && `?${query}`}`, { replace: true });
    },
  };
}

export const useCounted = (
  { report, filters }: ReportView,
  cell: Cell,
  paging: Paging,
): UseQueryResult<Page<Counted>> => useQuery(countedQuery(report, { ...filters, ...cell, ...paging }));

export const saveCsv = (name: string, lines: readonly (readonly string[])[]): void =>
  saveFile(`${name}.csv`, new Blob([writeCsv(lines)], { type: 'text/csv' }));
