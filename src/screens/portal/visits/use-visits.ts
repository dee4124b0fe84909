import { useQuery, type UseQueryResult } from '@tanstack/react-query';
import { useTranslation } from 'react-i18next';
import type { OwnVisits } from '#contract/visit-requests.ts';
import { ownVisitsQuery } from '#services/portal-visits.ts';

export type Visit = OwnVisits['visits'][number];

export const useVisits = (): UseQueryResult<OwnVisits> => useQuery(ownVisitsQuery);

interface VisitWords {
  day: (date: string) => string;
  when: (visit: Visit) => string;
  name: (visit: Visit) => string;
}

/** Dates and times come on the site's clocks, so they are written as if in UTC, where nothing shifts them. */
export function useVisitWords(): VisitWords {
  const { t, i18n } = useTranslation('portal-visits');
  const write = (time: string, parts: Intl.DateTimeFormatOptions): string =>
    new Date(`${time}Z`).toLocaleString(`${i18n.language}-CA`, { ...parts, timeZone: 'UTC' });
  const day = (date: string): string => write(`${date.slice(0, 10)}T00:00`, { dateStyle: 'full' });
  return {
    day,
    when: ({ start, date }) =>
      start?.startsWith(date) ? t('at', { day: day(start), time: write(start, { timeStyle: 'short' }) }) : day(date),
    name: ({ name, isReview }) => name ?? t(isReview ? 'review' : 'unplanned'),
  };
}
