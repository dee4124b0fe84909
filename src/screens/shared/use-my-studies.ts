import { useQuery } from '@tanstack/react-query';
import type { Study } from '#contract/studies.ts';
import { myStudiesQuery } from '#services/studies.ts';

export const useMyStudies = (): Study[] => useQuery(myStudiesQuery).data ?? [];
