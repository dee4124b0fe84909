import { NativeSelect, Stack } from '@mantine/core';
import { useMemo, useState, type ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import type { FormImportReport } from '#contract/form-import.ts';
import { questionsOf } from '#domain/forms/elements.ts';
import { useToday } from '../shared/use-today.ts';
import { FormModel } from '../survey/form-model.ts';
import { FormView } from '../survey/form-view.tsx';
import classes from './form-import.module.css';

export default function ImportPreview({ forms }: Pick<FormImportReport, 'forms'>): ReactNode {
  const { t } = useTranslation('form-import');
  const today = useToday();
  const [shown, show] = useState(0);
  const definition = forms[shown]?.json;
  const model = useMemo(
    () => definition && new FormModel(definition, {}, { today, priorAnswers: {} }),
    [definition, today],
  );
  return (
    <Stack gap="xs">
      <NativeSelect
        aria-label={t('form')}
        data={forms.map(({ name, json }, index) => ({
          value: String(index),
          label: t('formSize', { name, count: questionsOf(json).length }),
        }))}
        value={shown}
        onChange={({ target }) => show(Number(target.value))}
      />
      <div className={classes.preview} key={shown}>
        {model && <FormView form={model} />}
      </div>
    </Stack>
  );
}
