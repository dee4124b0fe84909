import { useDebouncedValue } from '@mantine/hooks';
import { useQuery, type UseQueryResult } from '@tanstack/react-query';
import { useState } from 'react';
import { useSearchParams } from 'wouter';
import * as z from 'zod';
import type { StudySite } from '#domain/access/permissions.ts';
import { addDays } from '#domain/platform/calendar-date.ts';
import { id } from '#domain/platform/values.ts';
import { CALENDAR_VIEWS, rangeOf, type CalendarView } from '#domain/visits/calendar-range.ts';
import { visitDate } from '#domain/visits/encounter.ts';
import { MAX_CALENDAR_DAYS } from '#domain/visits/limits.ts';
import {
  addCalendarFeed,
  bookablePeopleQuery,
  encountersQuery,
  revokeCalendarFeed,
  type BookablePeople,
  type CalendarEntries,
} from '#services/encounters.ts';
import { useLiveVisits } from '../schedule/use-schedule.ts';
import { useConfirmAction, type ConfirmAction } from '../shared/use-confirm-action.ts';

const SEARCH_AFTER_MS = 250;
const SEARCHED_DAYS_BACK = 90;
const NARROW = '(max-width: 48em)';

export interface Calendar {
  view: CalendarView;
  date: string;
  range: { from: string; to: string };
  staffId: string;
  search: string;
  setSearch: (search: string) => void;
  show: (changes: Partial<Pick<Calendar, 'view' | 'date' | 'staffId'>>) => void;
  entries: UseQueryResult<CalendarEntries>;
}

/** The view is kept in the address, but not the search, which may name a person. A search lists a year as an agenda. */
export function useCalendar(place: StudySite, today: string): Calendar {
  const [address, setAddress] = useSearchParams();
  const [search, setSearch] = useState('');
  const [searched] = useDebouncedValue(search.trim(), SEARCH_AFTER_MS);
  const chosen =
    z.enum(CALENDAR_VIEWS).safeParse(address.get('view')).data ?? (matchMedia(NARROW).matches ? 'agenda' : 'week');
  const date = visitDate.safeParse(address.get('date')).data ?? today;
  const staffId = id.safeParse(address.get('staffId')).data;
  const from = addDays(date, -SEARCHED_DAYS_BACK);
  const range = searched ? { from, to: addDays(from, MAX_CALENDAR_DAYS) } : rangeOf(chosen, date);
  useLiveVisits(place);
  return {
    view: searched ? 'agenda' : chosen,
    date,
    range,
    staffId: staffId ?? '',
    search,
    setSearch,
    show: (changes) => {
      if (changes.view) setSearch('');
      setAddress({ ...Object.fromEntries(address), ...changes }, { replace: true });
    },
    entries: useQuery(encountersQuery(place, { ...range, staffId, search: searched })),
  };
}

export function useBookablePeople(place: StudySite, search: string): UseQueryResult<BookablePeople> {
  const [searched] = useDebouncedValue(search.trim(), SEARCH_AFTER_MS);
  return useQuery(bookablePeopleQuery(place, searched));
}

export function useFeed(place: StudySite): {
  url: string | undefined;
  creating: ConfirmAction;
  revoking: ConfirmAction;
} {
  const [url, setUrl] = useState<string>();
  return {
    url,
    creating: useConfirmAction(async () => setUrl(await addCalendarFeed(place))),
    revoking: useConfirmAction(async () => {
      await revokeCalendarFeed(place);
      setUrl(undefined);
    }),
  };
}
