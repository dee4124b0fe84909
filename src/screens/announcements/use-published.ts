import { useQuery, type UseQueryResult } from '@tanstack/react-query';
import type { ShownAnnouncement } from '#contract/announcements.ts';
import type { Page, Paging } from '#domain/platform/paging.ts';
import { publishedListQuery, publishedQuery } from '#services/announcements.ts';

export const usePublishedList = (
  studyId: string | undefined,
  paging: Paging,
): UseQueryResult<Page<ShownAnnouncement>> => useQuery(publishedListQuery(studyId, paging));

export const usePublished = (studyId: string | undefined, announcementId: string): UseQueryResult<ShownAnnouncement> =>
  useQuery(publishedQuery(studyId, announcementId));
