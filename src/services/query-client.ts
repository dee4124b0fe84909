import { QueryClient } from '@tanstack/react-query';
import { failureOf } from '#domain/platform/failure.ts';

const FRESH_FOR_MS = 30_000;

/** Records live here and nowhere else in the browser. A query key starts with its area: participants, boards, activity… */
export const queryClient = new QueryClient({
  defaultOptions: {
    queries: {
      staleTime: FRESH_FOR_MS,
      // Every read of a record is audited as a view, so switching windows must not count as one.
      refetchOnWindowFocus: false,
      networkMode: 'always',
      retry: (failures, error) => failures < 1 && failureOf(error).status === 0,
    },
  },
});

/** After a write: what is on screen is read again, and the rest when it is next shown. */
export async function refresh(...areas: string[]): Promise<void> {
  await Promise.all(areas.map((area) => queryClient.invalidateQueries({ queryKey: [area] })));
}

const GATHER_NEWS_MS = 150;

/** For live news. A burst makes one refresh, which waits for any read under way, since that may predate the news. */
export function refresherOf(...queryKey: string[]): () => void {
  let gathering: ReturnType<typeof setTimeout> | undefined;
  return function catchUp(): void {
    gathering ??= setTimeout(() => {
      gathering = undefined;
      if (queryClient.isFetching({ queryKey }) > 0) catchUp();
      else void queryClient.invalidateQueries({ queryKey });
    }, GATHER_NEWS_MS);
  };
}

/** Whatever is on screen is read again, drafts aside: a form reads its draft once. */
export const refreshRecords = (): Promise<void> =>
  queryClient.invalidateQueries({ predicate: ({ queryKey }) => queryKey[0] !== 'drafts' });
