import { useDebouncedValue } from '@mantine/hooks';
import { useQuery, type UseQueryResult } from '@tanstack/react-query';
import { useState } from 'react';
import * as z from 'zod';
import { listStudySubmissions, WORKLIST_VIEWS } from '#contract/form-assignments.ts';
import type { StudySite } from '#domain/access/permissions.ts';
import { flag } from '#domain/platform/values.ts';
import { worklistQuery, type AssignableForm, type Worklist } from '#services/submissions.ts';
import { SEARCH_AFTER_MS, useListAddress, type ListAddress } from '../shared/use-list-address.ts';
import { useAssignableForms, useMayAssign } from './use-assignments.ts';

const addressSchema = listStudySubmissions.query.extend({ allSites: flag.optional(), search: z.never().optional() });

interface WorklistView extends ListAddress<z.output<typeof addressSchema>> {
  /** It may name a person, so it stays out of the address. */
  typed: string;
  search: (typed: string) => void;
  views: typeof WORKLIST_VIEWS;
  list: UseQueryResult<Worklist>;
  forms: AssignableForm[];
}

export function useWorklist({ studyId, siteId }: StudySite): WorklistView {
  const address = useListAddress(addressSchema);
  const { allSites, page, size, view, formId, sort } = address.query;
  const [typed, setTyped] = useState('');
  const [search] = useDebouncedValue(typed, SEARCH_AFTER_MS);
  return {
    ...address,
    typed,
    search: (text) => {
      setTyped(text);
      if (page > 0) address.change({});
    },
    views: WORKLIST_VIEWS,
    list: useQuery(
      worklistQuery(studyId, { page, size, view, formId, sort, search, siteId: allSites ? undefined : siteId }),
    ),
    forms: useAssignableForms(studyId, useMayAssign({ studyId, siteId })).data ?? [],
  };
}
