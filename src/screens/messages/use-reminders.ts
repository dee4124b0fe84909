import { useQuery, type UseQueryResult } from '@tanstack/react-query';
import type { OutputOf } from '#contract/endpoint.ts';
import { editReminders, getReminders, type StoredReminders } from '#contract/messages.ts';
import { DEFAULT_REMINDERS, remindersSchema, type Reminders } from '#domain/messages/reminders.ts';
import { pickFields } from '#domain/platform/changes.ts';
import { faultsIn } from '#domain/platform/faults.ts';
import { call } from '#services/api-client.ts';
import { refresh } from '#services/query-client.ts';
import type { Baseline } from '../shared/use-draft-form.ts';
import { useEditRecord, type EditRecord } from '../shared/use-edit-record.ts';

const baselineOf = (stored: StoredReminders): Baseline<Reminders> => ({
  values: { ...DEFAULT_REMINDERS, ...pickFields(stored, remindersSchema.keyof().options) },
  version: stored.version,
});

export const useReminders = (studyId: string): UseQueryResult<OutputOf<typeof getReminders>> =>
  useQuery({
    queryKey: ['reminders', studyId],
    queryFn: ({ signal }) => call(getReminders, { params: { studyId }, signal }),
    staleTime: 0,
  });

export function useRemindersEdit(studyId: string, stored: StoredReminders): EditRecord<Reminders> {
  return useEditRecord({
    draftName: `reminders-${studyId}`,
    record: baselineOf(stored),
    faultsOf: (values) => faultsIn(remindersSchema, values),
    save: async ({ changes, version }) => {
      const saved = await call(editReminders, { params: { studyId }, body: { ...changes, version } });
      void refresh('reminders');
      return baselineOf(saved);
    },
  });
}
