import { useMutation, useQuery, type UseQueryResult } from '@tanstack/react-query';
import { useTranslation } from 'react-i18next';
import type { Digest } from '#contract/notifications.ts';
import { failureOf } from '#domain/platform/failure.ts';
import { describeFailure } from '#i18n/describe-failure.ts';
import { digestQuery, saveDigest } from '#services/notifications.ts';
import { toastError, toastSuccess } from '#ui/toasts.ts';

interface DigestChoice {
  stored: UseQueryResult<Digest>;
  digest: Digest | undefined;
  change: (changes: Partial<Digest>) => void;
}

/** It is turned on in the language of the screen. */
export function useDigest(): DigestChoice {
  const { t, i18n } = useTranslation('notifications');
  const stored = useQuery(digestQuery);
  const { mutate, isPending, variables } = useMutation({
    mutationFn: saveDigest,
    networkMode: 'always',
    scope: { id: 'digest' },
    onSuccess: () => toastSuccess(t('digest.saved')),
    onError: (error) => toastError(describeFailure(failureOf(error))),
  });
  const digest = isPending ? variables : stored.data;
  const onScreen = i18n.language === 'fr' ? 'fr' : 'en';
  return {
    stored,
    digest,
    change: (changes) =>
      digest && mutate({ ...digest, ...(digest.frequency === 'OFF' && { language: onScreen }), ...changes }),
  };
}
