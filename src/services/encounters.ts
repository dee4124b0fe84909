import { keepPreviousData, type UseQueryOptions } from '@tanstack/react-query';
import * as calendar from '#contract/calendar.ts';
import * as contract from '#contract/encounters.ts';
import type { OutputOf, Parsed } from '#contract/endpoint.ts';
import type { StudySite } from '#domain/access/permissions.ts';
import { failureOf } from '#domain/platform/failure.ts';
import type { Booking } from '#domain/visits/encounter.ts';
import { call } from './api-client.ts';
import { refresh } from './query-client.ts';
import type { Subject } from './submissions.ts';

const GATHER_NEWS_MS = 200;

export const scheduleQuery = ({ studyId, participantId }: Subject): UseQueryOptions<contract.Schedule> => ({
  queryKey: ['encounters', 'schedule', studyId, participantId],
  queryFn: ({ signal }) => call(contract.getSchedule, { params: { studyId, participantId }, signal }),
  staleTime: 0,
});

export type CalendarEntries = OutputOf<typeof calendar.searchEncounters>;
export const encountersQuery = (
  { studyId, siteId }: StudySite,
  body: calendar.CalendarQuery,
): UseQueryOptions<CalendarEntries> => ({
  queryKey: ['encounters', 'calendar', studyId, siteId, body],
  queryFn: ({ signal }) => call(calendar.searchEncounters, { params: { studyId, siteId }, body, signal }),
  placeholderData: keepPreviousData,
  staleTime: 0,
});

export type BookablePeople = OutputOf<typeof calendar.listBookablePeople>;
export const bookablePeopleQuery = (
  { studyId, siteId }: StudySite,
  search: string,
): UseQueryOptions<BookablePeople> => ({
  queryKey: ['participants', 'bookable', studyId, siteId, search],
  queryFn: ({ signal }) => call(calendar.listBookablePeople, { params: { studyId, siteId }, body: { search }, signal }),
  placeholderData: keepPreviousData,
});

export type SiteCalendar = OutputOf<typeof calendar.getCalendar>;
export const calendarQuery = ({ studyId, siteId }: StudySite): UseQueryOptions<SiteCalendar> => ({
  queryKey: ['calendar', studyId, siteId],
  queryFn: ({ signal }) => call(calendar.getCalendar, { params: { studyId, siteId }, signal }),
});

export async function addCalendarFeed({ studyId, siteId }: StudySite): Promise<string> {
  const { url } = await call(calendar.addCalendarFeed, { params: { studyId, siteId } });
  await refresh('calendar');
  return url;
}

export async function revokeCalendarFeed({ studyId, siteId }: StudySite): Promise<void> {
  await call(calendar.revokeCalendarFeed, { params: { studyId, siteId } });
  await refresh('calendar');
}

async function written(writing: Promise<unknown>): Promise<void> {
  try {
    await writing;
  } catch (error) {
    if (failureOf(error).code.endsWith('Changed')) await refresh('encounters', 'boards');
    throw error;
  }
  void refresh('boards', 'submissions', 'activity');
  await refresh('encounters');
}

type Versioned<Body> = Body & { version: number };

export const addEncounter = (
  { studyId, participantId }: Subject,
  body: Booking & { title: string },
  idempotencyKey: string,
): Promise<void> => written(call(contract.addEncounter, { params: { studyId, participantId }, body, idempotencyKey }));

export const bookEncounter = (encounterId: string, body: Versioned<Booking>, idempotencyKey: string): Promise<void> =>
  written(call(contract.bookEncounter, { params: { encounterId }, body, idempotencyKey }));

export const cancelBooking = (encounterId: string, version: number, idempotencyKey: string): Promise<void> =>
  written(call(contract.cancelBooking, { params: { encounterId }, body: { version }, idempotencyKey }));

export const changeVisitStatus = (
  encounterId: string,
  body: contract.StatusChange,
  idempotencyKey: string,
): Promise<void> => written(call(contract.changeVisitStatus, { params: { encounterId }, body, idempotencyKey }));

export const correctVisit = (
  encounterId: string,
  body: contract.VisitCorrection,
  idempotencyKey: string,
): Promise<void> => written(call(contract.correctVisit, { params: { encounterId }, body, idempotencyKey }));

export const startVisitForms = (encounterId: string): Promise<void> =>
  written(call(contract.startVisitForms, { params: { encounterId } }));

export const setBaseline = (
  { studyId, participantId }: Subject,
  body: Parsed<typeof contract.setBaseline.body>,
  idempotencyKey: string,
): Promise<void> => written(call(contract.setBaseline, { params: { studyId, participantId }, body, idempotencyKey }));

export const setRandomisation = (
  { studyId, participantId }: Subject,
  body: Parsed<typeof contract.setRandomisation.body>,
  idempotencyKey: string,
): Promise<void> =>
  written(call(contract.setRandomisation, { params: { studyId, participantId }, body, idempotencyKey }));

/** Keeps every query under `encounters` in step with a study site. Resolves to the function that stops it. */
export async function followVisits(place: StudySite): Promise<() => void> {
  const { listen } = await import('./live.ts');
  let gathering: ReturnType<typeof setTimeout> | undefined;
  const catchUp = (): void => {
    clearTimeout(gathering);
    gathering = setTimeout(() => void refresh('encounters'), GATHER_NEWS_MS);
  };
  return listen(
    contract.conductChannel,
    { ...place },
    { onMessage: catchUp, onListening: catchUp, onInterrupted: () => undefined },
  );
}
