import type { UseQueryOptions } from '@tanstack/react-query';
import * as contract from '#contract/therapies.ts';
import { MAX_THERAPIES, MIN_DRUG_SEARCH_LENGTH, type Therapy } from '#domain/therapies/therapy.ts';
import { call, type CallInput } from './api-client.ts';
import { refresh } from './query-client.ts';

const refreshTherapies = (): Promise<void> => refresh('therapies', 'activity');

export const therapiesQuery = (participantId: string): UseQueryOptions<Therapy[]> => ({
  queryKey: ['therapies', participantId],
  // A merge can bring two full lists together.
  queryFn: async ({ signal }) =>
    (await call(contract.listTherapies, { params: { participantId }, query: { size: MAX_THERAPIES * 5 }, signal }))
      .content,
  staleTime: 0,
});

export const drugsQuery = (term: string, language: 'en' | 'fr'): UseQueryOptions<string[]> => ({
  queryKey: ['drugs', language, term],
  queryFn: async ({ signal }) =>
    (await call(contract.searchDrugs, { query: { term, language }, signal })).map((drug) => drug.ingredient_name),
  enabled: term.length >= MIN_DRUG_SEARCH_LENGTH,
  staleTime: Infinity,
});

export const saveTherapy = (input: CallInput<typeof contract.saveTherapy>): Promise<Therapy> =>
  call(contract.saveTherapy, input).finally(refreshTherapies);

export async function deleteTherapy(participantId: string, therapyId: string): Promise<void> {
  await call(contract.deleteTherapies, { params: { participantId }, body: [{ therapyId, participantId }] }).finally(
    refreshTherapies,
  );
}
