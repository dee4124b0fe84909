import { useDebouncedValue } from '@mantine/hooks';
import { keepPreviousData, useQueries, useQuery } from '@tanstack/react-query';
import { useEffect, useState } from 'react';
import type { StudySite } from '#domain/access/permissions.ts';
import type { Board } from '#domain/boards/card.ts';
import type { BoardKind } from '#domain/boards/options.ts';
import { failureOf } from '#domain/platform/failure.ts';
import { followBoard } from '#services/board-cards.ts';
import { boardQuery } from '#services/boards.ts';
import { useBoardAddress } from './use-board-address.ts';

const SEARCH_DELAY_MS = 200;

export interface LoadedBoard {
  kind: BoardKind;
  place: StudySite;
  board: Board | undefined;
  furtherPages: Board[];
  /** The cards are those of the previous filters. */
  isStale: boolean;
  error: unknown;
  retry: () => void;
  showMore: (columnId: string) => void;
  isShowingMore: (columnId: string) => boolean;
  typed: string;
  setTyped: (text: string) => void;
  /** Given while any filter is set. */
  clearFilters?: () => void;
}

/** A board, under the filters in the address and the search text. */
export function useBoard(kind: BoardKind, place: StudySite): LoadedBoard {
  const [{ statusId, sourceId, incomplete, mine, favourites, callBackDue }, changeAddress] = useBoardAddress();
  const [typed, setTyped] = useState('');
  const [search] = useDebouncedValue(typed.trim(), SEARCH_DELAY_MS);
  const inAddress = { statusId, sourceId, incomplete, mine, favourites, callBackDue };
  const filters = { ...inAddress, search: search || undefined };
  const view = JSON.stringify(filters);
  const [asked, setAsked] = useState({ view, pages: [] as { columnId: string; page: number }[] });
  const pages = asked.view === view ? asked.pages : [];
  const first = useQuery({ ...boardQuery(kind, place, filters), placeholderData: keepPreviousData });
  const further = useQueries({ queries: pages.map((page) => boardQuery(kind, place, { ...filters, ...page })) });
  const failed = [first, ...further].filter(({ isError }) => isError);
  const clearFilters = (): void => {
    setTyped('');
    changeAddress(Object.fromEntries(Object.keys(inAddress).map((name) => [name, undefined])));
  };
  return {
    kind,
    place,
    board: failureOf(first.error).status === 403 ? undefined : first.data,
    furtherPages: further.flatMap(({ data }) => data ?? []),
    isStale: first.isPlaceholderData,
    error: failed[0]?.error,
    retry: () => failed.forEach(({ refetch }) => void refetch()),
    showMore: (columnId) => {
      const page = pages.filter((other) => other.columnId === columnId).length + 1;
      setAsked({ view, pages: [...pages, { columnId, page }] });
    },
    isShowingMore: (columnId) =>
      further.some(({ isPending }, index) => isPending && pages[index]?.columnId === columnId),
    typed,
    setTyped,
    clearFilters: Object.values(filters).some(Boolean) ? clearFilters : undefined,
  };
}

export function useLiveBoard(kind: BoardKind, { studyId, siteId }: StudySite): 'connecting' | 'live' | 'interrupted' {
  const [isLive, setIsLive] = useState<boolean>();
  useEffect(() => {
    const following = followBoard(kind, { studyId, siteId }, setIsLive).catch(() => setIsLive(false));
    return () => void following.then((stop) => stop?.());
  }, [kind, studyId, siteId]);
  if (isLive === undefined) return 'connecting';
  return isLive ? 'live' : 'interrupted';
}
