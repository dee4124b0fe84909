import { useQuery, type UseQueryResult } from '@tanstack/react-query';
import { useEffect } from 'react';
import type { Study } from '#contract/studies.ts';
import type { Rule, StudySite } from '#domain/access/permissions.ts';
import { myStudiesQuery } from '#services/studies.ts';
import { useAccount } from '../session/use-account.ts';
import { useBoardAddress } from './use-board-address.ts';

export interface StudySiteChoice {
  query: UseQueryResult;
  /** Only the studies and sites where the person may open this board. */
  studies: Study[];
  /** Undefined if there is none, or if the address names one that they may not open. */
  place: StudySite | undefined;
  choose: (studyId: string, siteId?: string) => void;
}

/** The address decides, then the last choice, then the person's home site. */
export function useStudySite(rule: Rule): StudySiteChoice {
  const { may, userId, grants } = useAccount();
  const [address, changeAddress] = useBoardAddress();
  const query = useQuery(myStudiesQuery);
  const storageKey = `trialhead.studySite.${userId}`;
  const [lastStudyId, lastSiteId] = localStorage.getItem(storageKey)?.split(' ') ?? [];
  const studies = (query.data ?? [])
    .map((study) => ({
      ...study,
      siteDetailsList: study.siteDetailsList.filter(({ siteUuid }) =>
        may(rule, { studyId: study.studyId, siteId: siteUuid }),
      ),
    }))
    .filter(({ siteDetailsList }) => siteDetailsList.length > 0);

  const studyWith = (wanted?: string): Study | undefined => studies.find(({ studyId }) => studyId === wanted);
  const study = address.studyId
    ? studyWith(address.studyId)
    : (studyWith(lastStudyId) ?? studies.find(({ archived }) => !archived) ?? studies[0]);
  const siteIds = study?.siteDetailsList.map(({ siteUuid }) => siteUuid) ?? [];
  const preferred = address.siteId ? [address.siteId] : [lastSiteId, grants.homeSiteId, siteIds[0]];
  const siteId = preferred.find((wanted) => wanted && siteIds.includes(wanted));
  const studyId = study?.studyId;
  const isInAddress = Boolean(address.studyId && address.siteId);

  useEffect(() => {
    if (!studyId || !siteId) return;
    localStorage.setItem(storageKey, `${studyId} ${siteId}`);
    if (!isInAddress) changeAddress({ studyId, siteId }, { replace: true });
  }, [storageKey, studyId, siteId, isInAddress, changeAddress]);

  return {
    query,
    studies,
    place: studyId && siteId ? { studyId, siteId } : undefined,
    choose: (chosenStudyId, chosenSiteId) =>
      changeAddress({
        studyId: chosenStudyId,
        siteId: chosenSiteId,
        cardId: undefined,
        ...(chosenStudyId !== studyId && { statusId: undefined, sourceId: undefined }),
      }),
  };
}
