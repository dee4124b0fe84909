import { useDebouncedValue } from '@mantine/hooks';
import { useQuery } from '@tanstack/react-query';
import { useTranslation } from 'react-i18next';
import type { Condition } from '#domain/participants/participant.ts';
import { conditionsQuery, tagsQuery } from '#services/participants.ts';

const SEARCH_AFTER_MS = 500;

/** A failed search offers nothing: free text is always allowed. */
export function useConditionSearch(typed: string): { found: Condition[]; isSearching: boolean } {
  const { i18n } = useTranslation();
  const [term] = useDebouncedValue(typed, SEARCH_AFTER_MS);
  const { data = [], isFetching } = useQuery(conditionsQuery(term, i18n.language === 'fr' ? 'fr' : 'en'));
  const found = data.map(({ friendlyName, icdTenCodes }): Condition => ({
    displayName: friendlyName,
    code: icdTenCodes[0]?.code ?? null,
    codeSystem: 'icd10',
  }));
  return { found: term === typed ? found : [], isSearching: isFetching || term !== typed };
}

export const useKnownTags = (): string[] => useQuery(tagsQuery).data ?? [];
