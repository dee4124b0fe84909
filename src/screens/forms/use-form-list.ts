import { useQuery, type UseQueryResult } from '@tanstack/react-query';
import { listForms, type FormQuery } from '#contract/forms.ts';
import type { FormSummary } from '#domain/forms/form.ts';
import type { Page } from '#domain/platform/paging.ts';
import { exportForms, formListQuery, formTagsQuery } from '#services/forms.ts';
import { useDownload, type DownloadButton } from '../shared/use-download.ts';
import { useListAddress, type ListAddress } from '../shared/use-list-address.ts';

export interface FormList extends ListAddress<FormQuery> {
  forms: UseQueryResult<Page<FormSummary>>;
  tags: string[];
  exporting: DownloadButton;
}

export function useFormList(studyId?: string): FormList {
  const address = useListAddress(listForms.query, { studyId });
  return {
    ...address,
    forms: useQuery(formListQuery(address.settled)),
    tags: useQuery(formTagsQuery).data ?? [],
    exporting: useDownload(() => exportForms(address.query)),
  };
}
