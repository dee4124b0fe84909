import { useMutation, useQuery, type UseQueryResult } from '@tanstack/react-query';
import { isSameTitle, optionFieldsSchema } from '#domain/boards/configuration.ts';
import type { BoardConfiguration, ConfiguredOption, OptionFields } from '#domain/boards/configuration.ts';
import type { OptionList } from '#domain/boards/options.ts';
import { failureOf } from '#domain/platform/failure.ts';
import { faultsIn } from '#domain/platform/faults.ts';
import { describeFailure } from '#i18n/describe-failure.ts';
import {
  addOption,
  boardConfigurationQuery,
  deleteOption,
  moveOption,
  updateOption,
} from '#services/board-configuration.ts';
import { toastError } from '#ui/toasts.ts';
import { useConfirmAction, type ConfirmAction } from '../../shared/use-confirm-action.ts';
import { useEditRecord, type EditRecord } from '../../shared/use-edit-record.ts';

export const useConfiguration = (studyId: string): UseQueryResult<BoardConfiguration> =>
  useQuery(boardConfigurationQuery(studyId));

export const useDeleteOption = (studyId: string): ConfirmAction =>
  useConfirmAction(([optionId = '']) => deleteOption(studyId, optionId));

export function useMoveOption(): (option: ConfiguredOption, direction: 'up' | 'down') => void {
  const { mutate } = useMutation({
    scope: { id: 'board options' },
    networkMode: 'always',
    mutationFn: (move: Parameters<typeof moveOption>) => moveOption(...move),
    onError: (error) => toastError(describeFailure(failureOf(error))),
  });
  return (...move) => mutate(move);
}

interface OptionForm {
  studyId: string;
  list: OptionList;
  /** Undefined for a new one. */
  option: ConfiguredOption | undefined;
  blank: OptionFields;
  /** The others' names as they are shown, which for a system entry depends on the language. */
  takenTitles: string[];
  onClose: () => void;
}

export function useOptionForm({
  studyId,
  list,
  option,
  blank,
  takenTitles,
  onClose,
}: OptionForm): EditRecord<OptionFields> {
  return useEditRecord({
    draftName: `board-option.${option?.id ?? `${studyId}.${list}`}`,
    record: { values: option ? optionFieldsSchema.parse(option) : blank, version: option?.version ?? 0 },
    faultsOf: (values) => {
      const title = takenTitles.find((taken) => isSameTitle(taken, values.title));
      return title
        ? [{ field: 'title', code: 'OptionTitleTaken', params: { title } }]
        : faultsIn(optionFieldsSchema, values);
    },
    save: async ({ values, changes, version, idempotencyKey }) => {
      const saved = await (option
        ? updateOption(option, { ...changes, version })
        : addOption(studyId, { ...values, list }, idempotencyKey));
      return { values: optionFieldsSchema.parse(saved), version: saved.version };
    },
    onSaved: onClose,
    onClose,
  });
}
