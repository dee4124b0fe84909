import { useQuery, type UseQueryResult } from '@tanstack/react-query';
import { useState } from 'react';
import { useTranslation } from 'react-i18next';
import type { DuplicatePair, Merge, UndoneMerge } from '#contract/duplicates.ts';
import { DEFAULT_PAGE_SIZE, type Page } from '#domain/platform/paging.ts';
import { duplicatesQuery, markDistinct, mergesQuery, undoMerge } from '#services/duplicates.ts';
import { toastSuccess } from '#ui/toasts.ts';
import { useConfirmAction, type ConfirmAction } from '../shared/use-confirm-action.ts';
import { useLeaveEmptyPage } from '../shared/use-page-address.ts';

export function useReviewList(page: number): { list: UseQueryResult<Page<DuplicatePair>>; distinguish: ConfirmAction } {
  const { t } = useTranslation('duplicates');
  const list = useQuery(duplicatesQuery({ page, size: DEFAULT_PAGE_SIZE }));
  useLeaveEmptyPage(list.data?.content.length === 0);
  const distinguish = useConfirmAction(async ([participantId = '', otherId = '']) => {
    await markDistinct(participantId, otherId);
    toastSuccess(t('distinct.done'));
  });
  return { list, distinguish };
}

interface Merges {
  list: UseQueryResult<Page<Merge>>;
  undo: ConfirmAction;
  /** What the last undo left. */
  outcome: UndoneMerge | undefined;
}

export function useMerges(page: number): Merges {
  const [outcome, setOutcome] = useState<UndoneMerge>();
  const undo = useConfirmAction(async ([mergeId = '']) => setOutcome(await undoMerge(mergeId)));
  return { list: useQuery(mergesQuery({ page, size: DEFAULT_PAGE_SIZE })), undo, outcome };
}
