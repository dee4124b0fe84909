import { skipToken, useQuery, type UseQueryResult } from '@tanstack/react-query';
import { useSearchParams } from 'wouter';
import { exportScreeningLog, getScreeningLog, type LogEntry } from '#contract/screening-log.ts';
import type { StudySite } from '#domain/access/permissions.ts';
import { failureOf } from '#domain/platform/failure.ts';
import { describeFailure } from '#i18n/describe-failure.ts';
import { call, download } from '#services/api-client.ts';
import { toastError } from '#ui/toasts.ts';

interface ScreeningLog {
  log: UseQueryResult<LogEntry[]>;
  withPrescreening: boolean;
  showPrescreening: (isShown: boolean) => void;
  saveCsv: () => void;
}

export function useScreeningLog(place: StudySite | undefined): ScreeningLog {
  const [address, setAddress] = useSearchParams();
  const withPrescreening = address.get('withPrescreening') === 'true';
  const input = place && { params: place, query: { withPrescreening } };
  return {
    log: useQuery({
      queryKey: ['boards', 'screeningLog', input],
      queryFn: input ? () => call(getScreeningLog, input) : skipToken,
      staleTime: 0,
    }),
    withPrescreening,
    showPrescreening: (isShown) =>
      setAddress({ ...Object.fromEntries(address), withPrescreening: String(isShown) }, { replace: true }),
    saveCsv: () => {
      if (input)
        download(exportScreeningLog, input).catch((error: unknown) => toastError(describeFailure(failureOf(error))));
    },
  };
}
