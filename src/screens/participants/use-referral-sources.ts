import { useQuery } from '@tanstack/react-query';
import type { BoardOption } from '#domain/boards/options.ts';
import { referralSourcesQuery } from '#services/boards.ts';

export const useReferralSources = (studyId: string): BoardOption[] =>
  useQuery({ ...referralSourcesQuery(studyId), enabled: studyId !== '' }).data ?? [];
