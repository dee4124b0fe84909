import { useQuery, type UseQueryResult } from '@tanstack/react-query';
import type { Article, Support } from '#domain/digital/content.ts';
import { articlesQuery, leave, setPreferences, supportQuery } from '#services/portal.ts';
import { useAct, type Act } from './use-act.ts';

export const useArticles = (): UseQueryResult<Article[]> => useQuery(articlesQuery);
export const useSupport = (): UseQueryResult<Support> => useQuery(supportQuery);
export const useStopMessages = (): Act<boolean> =>
  useAct((messagesStopped: boolean) => setPreferences({ messagesStopped }));
export const useLeave = (): Act => useAct(leave);
