import { useQuery, type UseQueryResult } from '@tanstack/react-query';
import { createContext, use } from 'react';
import type { Me } from '#contract/portal.ts';
import { meQuery } from '#services/portal.ts';

export const MeContext = createContext<Me | undefined>(undefined);

export const useMeQuery = (): UseQueryResult<Me> => useQuery(meQuery);

/** For any page inside the frame, which waits for it. */
export function useMe(): Me {
  const me = use(MeContext);
  if (!me) throw new Error("useMe needs the participant's frame around it.");
  return me;
}
