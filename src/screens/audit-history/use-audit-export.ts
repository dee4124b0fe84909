import { useQuery, type UseQueryResult } from '@tanstack/react-query';
import { useEffect, useState } from 'react';
import { useTranslation } from 'react-i18next';
import { fromPromise } from 'xstate';
import { auditFilters, type HistoryQuery } from '#contract/activity.ts';
import { isCalendarDate } from '#domain/platform/calendar-date.ts';
import { describeFailure } from '#i18n/describe-failure.ts';
import { confirmActionMachine } from '#machines/workflows/shared/confirm-action.ts';
import { auditCountQuery, exportAuditHistory } from '#services/audit-history.ts';
import { toastError } from '#ui/toasts.ts';
import { useWorkflow } from '../shared/use-workflow.ts';

export const EXPORT_SCOPES = ['all', 'range', 'filtered'] as const;

export interface ExportOptions {
  scope: (typeof EXPORT_SCOPES)[number];
  startTime: string;
  endTime: string;
}

interface AuditExport {
  options: ExportOptions;
  change: (changes: Partial<ExportOptions>) => void;
  hasValidDates: boolean;
  count: UseQueryResult<number>;
  isBusy: boolean;
  start: () => void;
}

/** Closing the dialog stops the workflow, and with it the download. */
export function useAuditExport(shown: HistoryQuery, onDone: () => void): AuditExport {
  const { t } = useTranslation('audit');
  const [options, setOptions] = useState<ExportOptions>({ scope: 'all', startTime: '', endTime: '' });
  const { scope, startTime, endTime } = options;
  const hasValidDates = scope !== 'range' || [startTime, endTime].every((date) => !date || isCalendarDate(date));
  const filters = {
    all: {},
    range: { startTime: startTime || undefined, endTime: endTime || undefined },
    filtered: auditFilters.parse(shown),
  }[scope];
  const act = fromPromise<void, string[]>(({ signal }) => exportAuditHistory(filters, signal).then(onDone));
  const [state, send, actor] = useWorkflow(confirmActionMachine.provide({ actors: { act } }));
  useEffect(() => {
    const subscription = actor.on('failed', ({ failure }) =>
      toastError(failure.status === 0 ? t('export.failed') : describeFailure(failure)),
    );
    return () => subscription.unsubscribe();
  }, [actor, t]);
  return {
    options,
    change: (changes) => setOptions({ ...options, ...changes }),
    hasValidDates,
    count: useQuery({ ...auditCountQuery(filters), enabled: hasValidDates }),
    isBusy: state.matches('acting'),
    start: () => {
      send({ type: 'ask', subject: [scope] });
      send({ type: 'confirm' });
    },
  };
}
