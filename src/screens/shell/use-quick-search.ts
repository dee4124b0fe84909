import { useDebouncedValue } from '@mantine/hooks';
import { useQuery } from '@tanstack/react-query';
import type { Study } from '#contract/studies.ts';
import { atStudySite, inOrganisation } from '#domain/access/permissions.ts';
import type { Participant } from '#domain/participants/participant.ts';
import { failureOf, type Failure } from '#domain/platform/failure.ts';
import { compactText } from '#domain/platform/text.ts';
import { MAY_VIEW_STUDIES } from '#domain/studies/access.ts';
import { call } from '#services/api-client.ts';
import { myStudiesQuery, studyListQuery } from '#services/studies.ts';
import { useAccount } from '../session/use-account.ts';

const MAX_RESULTS = 6;
const MIN_PARTICIPANT_SEARCH = 2;
const TYPING_PAUSE_MS = 150;

interface Found {
  studySites: { studyId: string; siteId: string; name: string; description: string }[];
  /** For those who administer studies: drafts too. */
  studiesToEdit: Study[];
  participants: Participant[];
  isSearching: boolean;
  failure: Failure | undefined;
}

/** Every word must occur, whatever its accents, case and punctuation. */
export const matchesWords = (text: string, query: string): boolean =>
  query.split(/\s+/).every((word) => compactText(text).includes(compactText(word)));

export function useQuickSearch(query: string): Found {
  const { may } = useAccount();
  const typed = query.trim();
  const [search] = useDebouncedValue(typed, TYPING_PAUSE_MS);
  const wantsPeople = typed.length >= MIN_PARTICIPANT_SEARCH && may(inOrganisation('PARTICIPANTS:VIEW'));
  const studies = useQuery(myStudiesQuery);
  const wantsStudies = typed !== '' && search === typed && may(MAY_VIEW_STUDIES);
  const toEdit = useQuery({
    ...studyListQuery('admin', { search, size: MAX_RESULTS, showDisabledStudies: true }),
    placeholderData: undefined,
    enabled: wantsStudies,
  });
  const people = useQuery({
    queryKey: ['participants', 'quickSearch', search],
    queryFn: async ({ signal }) => {
      // The contract brings the phone-number rules with it, and the search box should not wait for those.
      const { searchParticipants } = await import('#contract/participants.ts');
      return call(searchParticipants, { body: { search, size: MAX_RESULTS }, signal });
    },
    enabled: wantsPeople && search === typed,
  });
  // Results for earlier text are never shown: Enter would open the wrong person.
  const isCurrent = wantsPeople && search === typed;
  const studySites = (studies.data ?? [])
    .flatMap(({ studyId, trialId, trialName, trialFullName, siteDetailsList }) =>
      siteDetailsList.map(({ siteUuid, siteName }) => ({
        studyId,
        siteId: siteUuid,
        name: `${trialName} · ${siteName}`,
        description: `${trialId} · ${trialFullName}`,
      })),
    )
    .filter(
      (place) => may(atStudySite('SCREENING:VIEW'), place) && matchesWords(place.name + place.description, typed),
    );
  const error = studies.error ?? (isCurrent ? people.error : null);
  return {
    studySites: studySites.slice(0, MAX_RESULTS),
    studiesToEdit: (wantsStudies && toEdit.data?.content) || [],
    participants: (isCurrent && people.data?.content) || [],
    isSearching: studies.isPending || toEdit.isLoading || (wantsPeople && (!isCurrent || people.isPending)),
    failure: error ? failureOf(error) : undefined,
  };
}
