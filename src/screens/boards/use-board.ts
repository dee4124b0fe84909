import { keepPreviousData, useQueries, useQuery } from '@tanstack/react-query';
import { useEffect, useState } from 'react';
import type { BoardFilters } from '#contract/boards.ts';
import type { StudySite } from '#domain/access/permissions.ts';
import type { Board } from '#domain/boards/card.ts';
import type { EnrolmentState } from '#domain/boards/enrolment.ts';
import { failureOf } from '#domain/platform/failure.ts';
import { followBoard } from '#services/board-cards.ts';
import { boardQuery } from '#services/boards.ts';

export interface LoadedBoard {
  board: Board | undefined;
  furtherPages: Board[];
  /** The cards are those of the previous filters. */
  isStale: boolean;
  error: unknown;
  retry: () => void;
  showMore: (state: EnrolmentState) => void;
  isShowingMore: (state: EnrolmentState) => boolean;
}

export function useBoard(place: StudySite, filters: BoardFilters): LoadedBoard {
  const view = JSON.stringify(filters);
  const [asked, setAsked] = useState({ view, pages: [] as { state: EnrolmentState; page: number }[] });
  const pages = asked.view === view ? asked.pages : [];
  const first = useQuery({ ...boardQuery(place, filters), placeholderData: keepPreviousData });
  const further = useQueries({ queries: pages.map((page) => boardQuery(place, { ...filters, ...page })) });
  const failed = [first, ...further].filter(({ isError }) => isError);
  return {
    board: failureOf(first.error).status === 403 ? undefined : first.data,
    furtherPages: further.flatMap(({ data }) => data ?? []),
    isStale: first.isPlaceholderData,
    error: failed[0]?.error,
    retry: () => failed.forEach(({ refetch }) => void refetch()),
    showMore: (state) => {
      const page = pages.filter((other) => other.state === state).length + 1;
      setAsked({ view, pages: [...pages, { state, page }] });
    },
    isShowingMore: (state) => further.some(({ isPending }, index) => isPending && pages[index]?.state === state),
  };
}

export function useLiveBoard({ studyId, siteId }: StudySite): 'connecting' | 'live' | 'interrupted' {
  const [isLive, setIsLive] = useState<boolean>();
  useEffect(() => {
    const following = followBoard({ studyId, siteId }, setIsLive).catch(() => setIsLive(false));
    return () => void following.then((stop) => stop?.());
  }, [studyId, siteId]);
  if (isLive === undefined) return 'connecting';
  return isLive ? 'live' : 'interrupted';
}
