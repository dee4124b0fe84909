import { useQuery } from '@tanstack/react-query';
import type { OutputOf } from '#contract/endpoint.ts';
import type { getSetupProgress } from '#contract/studies.ts';
import { MAY_EDIT_STUDIES, MAY_VIEW_STUDIES } from '#domain/studies/access.ts';
import { setupProgressQuery, studyListQuery } from '#services/studies.ts';
import { useAccount } from '../session/use-account.ts';

const ALL_STUDIES = { size: 1000 };

/** The sites of every study in the person's portfolio, whatever the filters. */
export function usePortfolioSites(): { value: string; label: string }[] {
  const studies = useQuery({ ...studyListQuery('portfolio', ALL_STUDIES), staleTime: 60_000 }).data?.content ?? [];
  const names = new Map(
    studies.flatMap(({ siteDetailsList }) => siteDetailsList.map((site) => [site.siteUuid, site.siteName])),
  );
  return [...names]
    .map(([value, label]) => ({ value, label }))
    .sort((one, other) => one.label.localeCompare(other.label));
}

/** Undefined once the first participant is on a board, and for anyone who cannot set up a study. */
export function useSetupProgress(): OutputOf<typeof getSetupProgress> | undefined {
  const { may } = useAccount();
  const { data } = useQuery({ ...setupProgressQuery, enabled: may(MAY_VIEW_STUDIES) && may(MAY_EDIT_STUDIES) });
  return data?.done.participant ? undefined : data;
}
