import { useMutation } from '@tanstack/react-query';
import { useTranslation } from 'react-i18next';
import type { ContentLanguage } from '#domain/organisation/content-languages.ts';
import { tooltipFieldsSchema, type Tooltip, type TooltipFields } from '#domain/organisation/tooltip.ts';
import { failureOf } from '#domain/platform/failure.ts';
import { faultsIn } from '#domain/platform/faults.ts';
import { describeFailure } from '#i18n/describe-failure.ts';
import { addTooltip, deleteTooltip, setTooltipsPublished, updateTooltip } from '#services/tooltips.ts';
import { toastError, toastSuccess } from '#ui/toasts.ts';
import { useOrganisation } from '../../session/use-organisation.ts';
import { useConfirmAction, type ConfirmAction } from '../../shared/use-confirm-action.ts';
import type { Baseline } from '../../shared/use-draft-form.ts';
import { useEditRecord, type EditRecord } from '../../shared/use-edit-record.ts';

const baselineOf = ({
  term = '',
  title = '',
  definition = '',
  version = 0,
}: Partial<Tooltip>): Baseline<TooltipFields> => ({
  values: { term, title, definition },
  version,
});

export function useEditTooltip(
  language: ContentLanguage,
  tooltip: Tooltip | undefined,
  onClose: () => void,
): EditRecord<TooltipFields> {
  const { t } = useTranslation('organisation');
  return useEditRecord({
    draftName: `tooltip.${tooltip?.id ?? language}`,
    record: baselineOf(tooltip ?? {}),
    faultsOf: (values) => faultsIn(tooltipFieldsSchema, values),
    save: async ({ values, changes, version, idempotencyKey }) =>
      baselineOf(
        await (tooltip ? updateTooltip(tooltip.id, version, changes) : addTooltip(language, values, idempotencyKey)),
      ),
    onSaved: onClose,
    onClose,
    savedMessage: t('content.saved'),
  });
}

export function useDeleteTooltip(): ConfirmAction {
  const { t } = useTranslation('organisation');
  return useConfirmAction(async ([id = '']) => {
    await deleteTooltip(id);
    toastSuccess(t('content.deleted'));
  });
}

export function usePublication(language: ContentLanguage): {
  isPublished: boolean;
  isBusy: boolean;
  toggle: () => void;
} {
  const { t } = useTranslation('organisation');
  const isPublished = useOrganisation().publishedTooltipLanguages.includes(language);
  const { isPending, mutate } = useMutation({
    mutationFn: (published: boolean) => setTooltipsPublished(language, published),
    networkMode: 'always',
    onSuccess: (_, published) => toastSuccess(t(published ? 'content.nowPublished' : 'content.nowUnpublished')),
    onError: (error) => toastError(describeFailure(failureOf(error))),
  });
  return { isPublished, isBusy: isPending, toggle: () => mutate(!isPublished) };
}
