import { useQuery, type UseQueryResult } from '@tanstack/react-query';
import { useTranslation } from 'react-i18next';
import type { StatementSeries } from '#contract/consent-statements.ts';
import {
  nextStatementVersion,
  statementFieldsSchema,
  type Statement,
  type StatementFields,
} from '#domain/organisation/consent-statement.ts';
import { faultsIn } from '#domain/platform/faults.ts';
import * as service from '#services/consent-statements.ts';
import { toastSuccess } from '#ui/toasts.ts';
import { useConfirmAction, type ConfirmAction } from '../../shared/use-confirm-action.ts';
import type { Baseline } from '../../shared/use-draft-form.ts';
import { useEditRecord, type EditRecord } from '../../shared/use-edit-record.ts';

const baselineOf = ({
  statementVersion,
  text,
  version,
}: StatementFields & { version: number }): Baseline<StatementFields> => ({
  values: { statementVersion, text },
  version,
});

export const useStatements = (series: StatementSeries): UseQueryResult<Statement[]> =>
  useQuery(service.statementsQuery(series));

/** Without a draft, a new version that starts from the words in force. */
export function useEditStatement(
  series: StatementSeries,
  versions: readonly Statement[],
  draft: Statement | undefined,
  onClose: () => void,
): EditRecord<StatementFields> {
  const { t } = useTranslation('organisation');
  return useEditRecord({
    draftName: `statement.${draft?.id ?? `${series.type}.${series.language}`}`,
    record: baselineOf(
      draft ?? {
        statementVersion: nextStatementVersion(versions.map(({ statementVersion }) => statementVersion)),
        text: versions.find(({ status }) => status === 'inForce')?.text ?? '',
        version: 0,
      },
    ),
    faultsOf: (values) => faultsIn(statementFieldsSchema, values),
    save: async ({ values, changes, version, idempotencyKey }) =>
      baselineOf(
        await (draft
          ? service.updateStatement(draft.id, version, changes)
          : service.addStatement(series, values, idempotencyKey)),
      ),
    onSaved: onClose,
    onClose,
    savedMessage: t('statements.saved'),
  });
}

/** Asked with the draft's id, its name, and the version of the record that was on screen. */
export function usePutInForce(): ConfirmAction {
  const { t } = useTranslation('organisation');
  return useConfirmAction(async ([id = '', name, version]) => {
    await service.putStatementInForce(id, Number(version));
    toastSuccess(t('statements.nowInForce', { name }));
  });
}

export function useDeleteDraft(): ConfirmAction {
  const { t } = useTranslation('organisation');
  return useConfirmAction(async ([id = '']) => {
    await service.deleteStatement(id);
    toastSuccess(t('statements.deleted'));
  });
}
