import { useMutation } from '@tanstack/react-query';
import { failureOf } from '#domain/platform/failure.ts';
import type { StudyQuery } from '#domain/studies/filters.ts';
import { describeFailure } from '#i18n/describe-failure.ts';
import { saveStudiesCsv } from '#services/study-admin.ts';
import { toastError } from '#ui/toasts.ts';

export function useStudyExport(): { isExporting: boolean; exportCsv: (query: StudyQuery) => void } {
  const { isPending, mutate } = useMutation({
    mutationFn: saveStudiesCsv,
    networkMode: 'always',
    onError: (error) => toastError(describeFailure(failureOf(error))),
  });
  return { isExporting: isPending, exportCsv: mutate };
}
