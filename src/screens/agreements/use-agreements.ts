import { useQuery, type UseQueryResult } from '@tanstack/react-query';
import { useState } from 'react';
import { useTranslation } from 'react-i18next';
import type { StoredFile } from '#contract/files.ts';
import type { Agreement } from '#domain/agreements/agreement.ts';
import {
  agreementFileLink,
  agreementLinkQuery,
  agreementsQuery,
  formOf,
  removeAgreement,
} from '#services/agreements.ts';
import type { FetchLink } from '#services/files.ts';
import { refresh } from '#services/query-client.ts';
import { toastSuccess } from '#ui/toasts.ts';
import { useConfirmAction, type ConfirmAction } from '../shared/use-confirm-action.ts';

export const QR_CODE = { width: 150, margin: 2 };

export const useAgreements = (participantId: string): UseQueryResult<Agreement[]> =>
  useQuery(agreementsQuery(participantId));

/** Undefined for an agreement that was given online. */
export function signedFormOf(
  participantId: string,
  agreement: Agreement,
): { file: StoredFile; fetchLink: FetchLink } | undefined {
  const file = formOf(agreement);
  return file && { file, fetchLink: agreementFileLink(participantId, agreement.id) };
}

export function useRemoveAgreement(
  participantId: string,
): ConfirmAction & { reason: string; setReason: (reason: string) => void } {
  const { t } = useTranslation('agreements');
  const [reason, setReason] = useState('');
  const confirmation = useConfirmAction(async ([agreementId = '']) => {
    await removeAgreement(participantId, agreementId, reason);
    toastSuccess(t('remove.done'));
  });
  return { ...confirmation, reason, setReason };
}

interface AgreementCode {
  link: UseQueryResult<{ url: string | null; expiresAt: string | null }>;
  picture: UseQueryResult<string>;
  /** The person may have agreed while the code was on show. */
  catchUp: () => void;
}

export function useAgreementCode(participantId: string): AgreementCode {
  const link = useQuery(agreementLinkQuery(participantId));
  const url = link.data?.url ?? '';
  const picture = useQuery({
    queryKey: ['agreementCode', url],
    // As SVG it stays sharp on any screen.
    queryFn: async () =>
      `data:image/svg+xml,${encodeURIComponent(await (await import('qrcode')).toString(url, { ...QR_CODE, type: 'svg', errorCorrectionLevel: 'L' }))}`,
    enabled: url !== '',
    gcTime: 0,
  });
  return { link, picture, catchUp: () => void refresh('agreements', 'participant', 'boards', 'activity') };
}
