import { useCallback, useMemo } from 'react';
import { useLocation, useSearch } from 'wouter';
import { id } from '#domain/platform/values.ts';

const ID_NAMES = ['studyId', 'siteId', 'statusId', 'sourceId', 'cardId'] as const;
export const BOARD_FLAGS = ['mine', 'favourites', 'callBackDue', 'incomplete'] as const;

export type BoardAddress = Partial<Record<(typeof ID_NAMES)[number], string>> &
  Partial<Record<(typeof BOARD_FLAGS)[number], true>>;
export type ChangeAddress = (changes: BoardAddress, options?: { replace: boolean }) => void;

/** The board's view: all but the search text, which may name a person. A value set to undefined is removed. */
export function useBoardAddress(): [BoardAddress, ChangeAddress] {
  const search = useSearch();
  const [path, navigate] = useLocation();
  const address = useMemo(() => {
    const params = new URLSearchParams(search);
    const read: BoardAddress = {};
    for (const name of BOARD_FLAGS) read[name] = params.get(name) === 'true' || undefined;
    for (const name of ID_NAMES) read[name] = id.safeParse(params.get(name)).data;
    return read;
  }, [search]);
  const change = useCallback<ChangeAddress>(
    (changes, options) => {
      const params = new URLSearchParams(location.search);
      for (const [name, value] of Object.entries<string | true | undefined>(changes)) {
        if (value === undefined) params.delete(name);
        else params.set(name, String(value));
      }
      navigate(`${path}?${params}`, options);
    },
    [path, navigate],
  );
  return [address, change];
}
