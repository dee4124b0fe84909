import type { Faults } from './use-draft-form.ts';
import { useEditRecord, type EditRecord } from './use-edit-record.ts';

interface Options<Values> {
  draftName: string;
  initial: Values;
  faultsOf: (values: Values) => Faults;
  save: (values: Values, idempotencyKey: string) => Promise<void>;
  savedMessage: string;
  onClose: () => void;
}

/** A dialog that adds something and closes, so there is no version to merge with. */
export function useNewRecord<Values extends object>({
  initial,
  save,
  ...options
}: Options<Values>): EditRecord<Values> {
  return useEditRecord({
    ...options,
    record: { values: initial, version: 0 },
    save: async ({ values, idempotencyKey }) => {
      await save(values, idempotencyKey);
      return { values, version: 0 };
    },
    onSaved: options.onClose,
  });
}
