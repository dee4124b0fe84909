import { useQuery, type UseQueryResult } from '@tanstack/react-query';
import type { LibraryItem } from '#contract/library.ts';
import { recentDocumentsQuery } from '#services/dashboards.ts';
import type { FetchLink } from '#services/files.ts';
import { libraryLink } from '#services/library.ts';

export const useRecentDocuments = (studyId: string | undefined, days: number): UseQueryResult<LibraryItem[]> =>
  useQuery(recentDocumentsQuery(studyId, days));

export const linkTo = (studyId: string | undefined, { library, id }: LibraryItem): FetchLink =>
  libraryLink({ library, studyId }, id);
