import { ActionIcon, Button, Group, NativeSelect, NumberInput, Radio, Stack, Text } from '@mantine/core';
import { IconArrowDown, IconArrowUp } from '@tabler/icons-react';
import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { ASSIGNMENT_TYPES, REPEAT_UNITS, type Visit } from '#domain/visits/visit.ts';
import { EditForm } from '../shared/edit-form.tsx';
import { RecordDialog } from '../shared/record-dialog.tsx';
import { StackedModal } from '../shared/stacked-modal.tsx';
import { useFormTiming, type VisitForm, type VisitForms } from './use-visit-forms.ts';

interface DialogProps {
  visit: Visit;
  grid: VisitForms;
  onClose: () => void;
}

export function FormTimingDialog({ visit, assigned, grid, onClose }: DialogProps & { assigned: VisitForm }): ReactNode {
  const { t } = useTranslation('visit-plan');
  const edit = useFormTiming(visit, assigned, onClose);
  const { form } = edit;
  const remove = (): void => {
    edit.discardEdits();
    grid.remove(visit, assigned.formId);
    onClose();
  };
  const numberOf = (field: 'repeatEvery' | 'repeatCount'): ReactNode => (
    <NumberInput
      label={t(`forms.fields.${field}`)}
      required
      hideControls
      allowDecimal={false}
      value={form.values[field] ?? ''}
      error={form.errors[field]}
      onChange={(value) => form.setFieldValue(field, typeof value === 'number' ? value : null)}
    />
  );
  return (
    <RecordDialog edit={edit} title={t('forms.at', { form: assigned.formName, visit: visit.name })}>
      <EditForm
        edit={edit}
        labelOf={(field) => t(`forms.fields.${field}`)}
        actions={
          <Button variant="default" onClick={remove}>
            {t('forms.remove')}
          </Button>
        }
      >
        <Radio.Group label={t('forms.fields.assignmentType')} {...form.getInputProps('assignmentType')}>
          <Stack gap="xs" mt="xs">
            {ASSIGNMENT_TYPES.map((type) => (
              <Radio
                key={type}
                value={type}
                label={t(`forms.types.${type}`)}
                description={t(`forms.typeHints.${type}`)}
              />
            ))}
          </Stack>
        </Radio.Group>
        {form.values.assignmentType === 'RECURRING' && (
          <Group grow gap="xs" mt="sm" align="flex-start">
            {numberOf('repeatEvery')}
            <NativeSelect
              label={t('forms.fields.repeatUnit')}
              data={REPEAT_UNITS.map((value) => ({ value, label: t(`forms.units.${value}`) }))}
              {...form.getInputProps('repeatUnit')}
            />
            {numberOf('repeatCount')}
          </Group>
        )}
      </EditForm>
    </RecordDialog>
  );
}

const MOVES = [
  { step: -1, label: 'forms.earlier', Icon: IconArrowUp },
  { step: 1, label: 'forms.later', Icon: IconArrowDown },
] as const;

/** Each move is saved at once. A button that cannot act is not disabled, since that would drop the keyboard's focus. */
export function FormOrderDialog({ visit, grid, onClose }: DialogProps): ReactNode {
  const { t } = useTranslation('visit-plan');
  const forms = visit.formAssignments;
  return (
    <StackedModal title={t('forms.order', { name: visit.name })} onClose={onClose}>
      <Stack component="ol" gap={6} m={0} p={0} aria-live="polite">
        {forms.map(({ formId, formName }, index) => (
          <Group component="li" key={formId} gap={4} wrap="nowrap">
            <Text size="sm" flex={1}>
              {index + 1}. {formName}
            </Text>
            {MOVES.map(({ step, label, Icon }) => {
              const isAtEnd = !forms[index + step];
              return (
                <ActionIcon
                  key={step}
                  variant="default"
                  aria-label={t(label, { name: formName })}
                  aria-disabled={isAtEnd || grid.isBusy}
                  data-disabled={isAtEnd || undefined}
                  onClick={() => isAtEnd || grid.isBusy || grid.move(visit, index, index + step)}
                >
                  <Icon size={16} aria-hidden />
                </ActionIcon>
              );
            })}
          </Group>
        ))}
      </Stack>
    </StackedModal>
  );
}
