import { useQuery, type UseQueryResult } from '@tanstack/react-query';
import { useLocation } from 'wouter';
import { listAnnouncements, type Announcement, type AnnouncementQuery } from '#contract/announcements.ts';
import { announcementsAddress } from '#domain/dashboards/addresses.ts';
import type { Page } from '#domain/platform/paging.ts';
import { announcementListQuery, announcementStudiesQuery } from '#services/announcements.ts';
import { useFeature } from '../session/use-feature.ts';
import { useListAddress, type ListAddress } from '../shared/use-list-address.ts';

export const useAnnouncementStudies = (): { studyId: string; trialName: string }[] =>
  useQuery(announcementStudiesQuery).data ?? [];

/** Where `/admin/announcements` leads when the flag chooses the study variant: null until that is known, undefined to stay. */
export function useStudyVariant(): string | null | undefined {
  const [path] = useLocation();
  const isWanted = useFeature('study-announcements') && path === '/admin/announcements';
  const { data, isPending } = useQuery(announcementStudiesQuery);
  if (!isWanted) return undefined;
  return isPending ? null : announcementsAddress(data?.[0]?.studyId);
}

export function useAnnouncementList(
  studyId: string | undefined,
): ListAddress<AnnouncementQuery> & { list: UseQueryResult<Page<Announcement>> } {
  const address = useListAddress(listAnnouncements[0].query);
  return { ...address, list: useQuery(announcementListQuery(studyId, address.settled)) };
}
