import { keepPreviousData, type UseQueryOptions } from '@tanstack/react-query';
import * as contract from '#contract/announcements.ts';
import type { OutputOf } from '#contract/endpoint.ts';
import type { AnnouncementInput } from '#domain/dashboards/announcement.ts';
import type { Page, Paging } from '#domain/platform/paging.ts';
import { call } from './api-client.ts';
import { callAt } from './call-at.ts';
import { queryClient, refresh } from './query-client.ts';

type StudyId = string | undefined;
type Saved = Promise<contract.Announcement>;

const AREA = 'announcements';
const RECOUNT_MAIL_MS = 3000;

const written = <Value>(writing: Promise<Value>): Promise<Value> => writing.finally(() => refresh(AREA));

export const publishedListQuery = (
  studyId: StudyId,
  query: Paging,
): UseQueryOptions<Page<contract.ShownAnnouncement>> => ({
  queryKey: [AREA, 'published', studyId, query],
  queryFn: ({ signal }) => callAt(contract.listPublished, studyId, { query, signal }),
  placeholderData: keepPreviousData,
});

export const publishedQuery = (
  studyId: StudyId,
  announcementId: string,
): UseQueryOptions<contract.ShownAnnouncement> => ({
  queryKey: [AREA, 'shown', studyId, announcementId],
  queryFn: ({ signal }) => callAt(contract.getPublished, studyId, { params: { announcementId }, signal }),
});

export const announcementStudiesQuery: UseQueryOptions<OutputOf<typeof contract.listAnnouncementStudies>> = {
  queryKey: ['studies', 'for-announcements'],
  queryFn: ({ signal }) => call(contract.listAnnouncementStudies, { signal }),
};

export const announcementListQuery = (
  studyId: StudyId,
  query: contract.AnnouncementQuery,
): UseQueryOptions<Page<contract.Announcement>> => ({
  queryKey: [AREA, 'list', studyId, query],
  queryFn: ({ signal }) => callAt(contract.listAnnouncements, studyId, { query, signal }),
  placeholderData: keepPreviousData,
  staleTime: 0,
});

export const announcementQuery = (
  studyId: StudyId,
  announcementId: string,
): UseQueryOptions<contract.Announcement> => ({
  queryKey: [AREA, 'record', studyId, announcementId],
  queryFn: ({ signal }) => callAt(contract.getAnnouncement, studyId, { params: { announcementId }, signal }),
  refetchInterval: ({ state }) => Boolean(state.data?.emailCounts.queued) && RECOUNT_MAIL_MS,
  staleTime: 0,
});

export const addAnnouncement = (studyId: StudyId, body: AnnouncementInput, idempotencyKey: string): Saved =>
  written(callAt(contract.addAnnouncement, studyId, { body, idempotencyKey }));

export const editAnnouncement = (
  studyId: StudyId,
  announcementId: string,
  body: Partial<AnnouncementInput> & { version: number },
): Saved => written(callAt(contract.editAnnouncement, studyId, { params: { announcementId }, body }));

export const emailAnnouncement = (studyId: StudyId, announcementId: string): Saved =>
  written(callAt(contract.emailAnnouncement, studyId, { params: { announcementId } }));

export async function deleteAnnouncement(studyId: StudyId, announcementId: string): Promise<void> {
  await callAt(contract.deleteAnnouncement, studyId, { params: { announcementId } });
  await queryClient.invalidateQueries({ queryKey: [AREA], refetchType: 'none' });
}
