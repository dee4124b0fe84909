import { useDebouncedValue } from '@mantine/hooks';
import { useMutation, useQuery, type UseQueryResult } from '@tanstack/react-query';
import { useTranslation } from 'react-i18next';
import type { FormSummary } from '#domain/forms/form.ts';
import { failureOf } from '#domain/platform/failure.ts';
import type { Page } from '#domain/platform/paging.ts';
import { describeFailure } from '#i18n/describe-failure.ts';
import { copyForm, formListQuery } from '#services/forms.ts';
import { toastError, toastSuccess } from '#ui/toasts.ts';

interface LibraryPicking {
  forms: UseQueryResult<Page<FormSummary>>;
  /** The names of the study's own forms. */
  taken: string[];
  copying: string | undefined;
  copy: (formId: string) => void;
}

export function useLibraryPicker(studyId: string, typed: string): LibraryPicking {
  const { t } = useTranslation('forms');
  const [search] = useDebouncedValue(typed, 150);
  const { mutate, isPending, variables } = useMutation({
    mutationFn: (formId: string) => copyForm(formId, studyId),
    networkMode: 'always',
    onSuccess: ({ name }) => toastSuccess(t('done.copy', { name })),
    onError: (error) => toastError(describeFailure(failureOf(error))),
  });
  return {
    forms: useQuery(formListQuery({ search, isUsable: true, size: 100 })),
    taken: useQuery(formListQuery({ studyId, size: 1000 })).data?.content.map(({ name }) => name) ?? [],
    copying: isPending ? variables : undefined,
    copy: mutate,
  };
}
