import type { ReactNode } from 'react';
import { Space } from '@mantine/core';
import { useTranslation } from 'react-i18next';
import type { VisitDraft } from '#domain/visits/visit-draft.ts';
import type { Visit, VisitType } from '#domain/visits/visit.ts';
import { EditForm } from '../shared/edit-form.tsx';
import { RecordDialog } from '../shared/record-dialog.tsx';
import { useVisitEdit } from './use-visit-plan.ts';
import { NamingFields, TimingFields } from './visit-fields.tsx';

/** It outlives a colleague's deleting the visit, so that what was typed can still be read. */
export function VisitDialog({
  opened,
  plan,
  onClose,
}: {
  opened: Visit;
  plan: readonly Visit[];
  onClose: () => void;
}): ReactNode {
  const { t } = useTranslation('visit-plan');
  const visit = plan.find(({ visitId }) => visitId === opened.visitId) ?? opened;
  const edit = useVisitEdit(
    visit,
    plan.filter((other) => other !== visit),
    onClose,
  );
  const { form } = edit;
  const fields = {
    draft: form.values,
    errorOf: (field: keyof VisitDraft) => form.errors[field],
    onChange: (changes: Partial<VisitDraft>) => {
      form.setValues(changes);
      for (const field of Object.keys(changes)) form.clearFieldError(field);
    },
  };
  const describe = (field: keyof VisitDraft, value: unknown): string | undefined => {
    if (field === 'dependsOnId') return plan.find(({ visitId }) => visitId === value)?.name ?? t('fromBaseline');
    return field === 'visitType' ? t(`types.${value as VisitType}`) : undefined;
  };
  return (
    <RecordDialog edit={edit} title={t('edit', { name: visit.name })} size={860}>
      <EditForm edit={edit} labelOf={(field) => (field === 'visitId' ? '' : t(`fields.${field}`))} describe={describe}>
        <NamingFields {...fields} />
        <Space h="sm" />
        <TimingFields {...fields} visits={plan} />
      </EditForm>
    </RecordDialog>
  );
}
