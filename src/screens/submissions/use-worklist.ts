import { useQuery, type UseQueryResult } from '@tanstack/react-query';
import * as z from 'zod';
import { listStudySubmissions, WORKLIST_VIEWS } from '#contract/form-assignments.ts';
import type { StudySite } from '#domain/access/permissions.ts';
import { flag } from '#domain/platform/values.ts';
import { worklistQuery, type AssignableForm, type Worklist } from '#services/submissions.ts';
import { useListAddress, type ListAddress } from '../shared/use-list-address.ts';
import { useAssignableForms, useMayAssign } from './use-assignments.ts';

const addressSchema = listStudySubmissions.query.extend({ allSites: flag.optional(), search: z.never().optional() });

interface WorklistView extends ListAddress<z.output<typeof addressSchema>> {
  views: typeof WORKLIST_VIEWS;
  list: UseQueryResult<Worklist>;
  forms: AssignableForm[];
}

export function useWorklist({ studyId, siteId }: StudySite): WorklistView {
  const address = useListAddress(addressSchema);
  const { allSites, page, size, view, formId } = address.query;
  return {
    ...address,
    views: WORKLIST_VIEWS,
    list: useQuery(worklistQuery(studyId, { page, size, view, formId, siteId: allSites ? undefined : siteId })),
    forms: useAssignableForms(studyId, useMayAssign({ studyId, siteId })).data ?? [],
  };
}
