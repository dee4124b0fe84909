import { NativeSelect, NumberInput, Stack, Text } from '@mantine/core';
import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { STARTING_STEPS } from '#domain/diaries/diary.ts';
import { FREQUENCIES } from '#domain/diaries/periods.ts';
import type { StudyDiaries } from '#services/diaries.ts';
import { EditForm } from '../shared/edit-form.tsx';
import { RecordDialog } from '../shared/record-dialog.tsx';
import { useNewDiary } from './use-diaries.ts';

interface DiaryDialogProps {
  studyId: string;
  forms: StudyDiaries['forms'];
  onClose: () => void;
}

export function DiaryDialog({ studyId, forms, onClose }: DiaryDialogProps): ReactNode {
  const { t } = useTranslation('diaries');
  const edit = useNewDiary(studyId, forms[0]?.formId ?? '', onClose);
  const { form } = edit;
  return (
    <RecordDialog edit={edit} title={t('add')}>
      <EditForm edit={edit} labelOf={(field) => t(`fields.${field}`)}>
        <Stack gap="sm">
          <NativeSelect
            label={t('fields.formId')}
            data={forms.map(({ formId, name }) => ({ value: formId, label: name }))}
            data-autofocus
            {...form.getInputProps('formId')}
          />
          <NativeSelect
            label={t('fields.frequency')}
            data={FREQUENCIES.map((value) => ({ value, label: t(`frequencies.${value}`) }))}
            {...form.getInputProps('frequency')}
          />
          <NativeSelect
            label={t('fields.startsAtStep')}
            data={STARTING_STEPS.map((value) => ({ value, label: t(`starts.${value}`) }))}
            {...form.getInputProps('startsAtStep')}
          />
          <NumberInput
            label={t('fields.periods')}
            description={t('periodsHint')}
            hideControls
            allowDecimal={false}
            allowNegative={false}
            {...form.getInputProps('periods')}
          />
          <Text size="sm" c="dimmed">
            {t('addHint')}
          </Text>
        </Stack>
      </EditForm>
    </RecordDialog>
  );
}
