import { useTranslation } from 'react-i18next';
import { feedbackFieldsSchema, type FeedbackKind } from '#domain/organisation/feedback.ts';
import { faultsIn } from '#domain/platform/faults.ts';
import { sendFeedback } from '#services/feedback.ts';
import { useEditRecord, type EditRecord } from '../shared/use-edit-record.ts';

const BLANK = { values: { message: '' }, version: 0 };

export function useFeedback(
  kind: FeedbackKind,
  screen: string | undefined,
  onClose: () => void,
): EditRecord<typeof BLANK.values> {
  const { t } = useTranslation('feedback');
  return useEditRecord({
    draftName: `feedback.${kind}`,
    record: BLANK,
    faultsOf: (values) => faultsIn(feedbackFieldsSchema, values),
    save: async ({ values, idempotencyKey }) => {
      await sendFeedback({ ...values, kind, screen }, idempotencyKey);
      return BLANK;
    },
    onSaved: onClose,
    onClose,
    savedMessage: t('received'),
  });
}
