import { useQuery } from '@tanstack/react-query';
import { useSearch } from 'wouter';
import { LIBRARY_RIGHTS } from '#domain/library/rules.ts';
import { myStudiesQuery } from '#services/studies.ts';
import { useAccount } from '../session/use-account.ts';
import { useFeature } from '../session/use-feature.ts';

/** Where the library opens: at a study's or at the organisation's. Undefined until that is known. */
export function useVariantAddress(): string | undefined {
  const { may } = useAccount();
  const search = useSearch();
  const isByStudy = useFeature('study-document-library') || !may(LIBRARY_RIGHTS.organisation.see);
  const studies = useQuery({ ...myStudiesQuery, enabled: isByStudy });
  if (isByStudy && studies.isPending) return undefined;
  const readable = (isByStudy && studies.data?.filter((mine) => may(LIBRARY_RIGHTS.study.see, mine))) || [];
  const study = readable.find(({ archived }) => !archived) ?? readable[0];
  return `${study ? `/study/${study.studyId}` : '/org'}/document-library${search && `?${search}`}`;
}
