import { useMutation } from '@tanstack/react-query';
import { failureOf } from '#domain/platform/failure.ts';
import { describeFailure } from '#i18n/describe-failure.ts';
import { toastError } from '#ui/toasts.ts';

/** Spread it on the button. */
export interface DownloadButton {
  loading: boolean;
  onClick: () => void;
}

export function useDownload(fetchFile: () => Promise<void>): DownloadButton {
  const { isPending, mutate } = useMutation({
    mutationFn: fetchFile,
    networkMode: 'always',
    onError: (error) => toastError(describeFailure(failureOf(error))),
  });
  return { loading: isPending, onClick: () => mutate() };
}
