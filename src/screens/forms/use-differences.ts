import { useQueries } from '@tanstack/react-query';
import { differencesBetween, type Difference } from '#domain/forms/difference.ts';
import { formVersionQuery } from '#services/forms.ts';

interface Differences {
  differences: Difference[] | undefined;
  error: Error | undefined;
  retry: () => Promise<unknown>;
}

export const useDifferences = (formId: string, earlierId: string, laterId: string): Differences =>
  useQueries({
    queries: [formVersionQuery(formId, earlierId), formVersionQuery(formId, laterId)],
    combine: ([earlier, later]) => ({
      differences: earlier.data && later.data && differencesBetween(earlier.data.json, later.data.json),
      error: earlier.error ?? later.error ?? undefined,
      retry: () => Promise.all([earlier.refetch(), later.refetch()]),
    }),
  });
