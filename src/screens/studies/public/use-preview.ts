import { useQuery, type UseQueryResult } from '@tanstack/react-query';
import type { OutputOf } from '#contract/endpoint.ts';
import type { previewStudy } from '#contract/public-studies.ts';
import { previewQuery } from '#services/study-admin.ts';

const QR_PIXELS = 1024;

export const usePreview = (studyId: string): UseQueryResult<OutputOf<typeof previewStudy>> =>
  useQuery(previewQuery(studyId));

/** A PNG, large enough for a poster. */
export const useQrCode = (address: string | undefined): UseQueryResult<string> =>
  useQuery({
    queryKey: ['qrCode', address],
    queryFn: async () => (await import('qrcode')).toDataURL(address ?? '', { width: QR_PIXELS }),
    enabled: address !== undefined,
    staleTime: Infinity,
  });
