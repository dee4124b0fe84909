import {
  Autocomplete,
  Button,
  Checkbox,
  Group,
  Loader,
  NativeSelect,
  Radio,
  SimpleGrid,
  Stack,
  TextInput,
} from '@mantine/core';
import type { UseFormReturnType } from '@mantine/form';
import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { tidyTypedDate } from '#domain/platform/calendar-date.ts';
import { DOSE_UNITS, wholeDoseOf } from '#domain/therapies/dose.ts';
import { readDose, type TherapyValues } from '#domain/therapies/form-values.ts';
import { DOSE_FORMS, FREQUENCIES, MAX_THERAPY_NAME_LENGTH, ROUTES } from '#domain/therapies/therapy.ts';
import { describeFailure } from '#i18n/describe-failure.ts';
import { DateField } from '#ui/date-field.tsx';
import { ConditionsInput } from '../participants/form/conditions-input.tsx';
import { useFeature } from '../session/use-feature.ts';
import { describeTherapyValue } from './describe-therapy.ts';
import { useDrugSearch } from './use-therapies.ts';

interface FieldsProps {
  form: UseFormReturnType<TherapyValues>;
}

function NameField({ form, storedName }: FieldsProps & { storedName?: string }): ReactNode {
  const { t } = useTranslation('profile');
  const { therapyName } = form.values;
  // Only typing asks the outside service, never opening a stored therapy.
  const { names, isSearching, hasFailed } = useDrugSearch(therapyName === storedName ? '' : therapyName);
  return (
    <Autocomplete
      label={t('therapies.fields.therapyName')}
      description={hasFailed ? describeFailure({ code: 'DrugLookupUnavailable' }) : t('therapies.nameHint')}
      withAsterisk
      data-autofocus
      maxLength={MAX_THERAPY_NAME_LENGTH}
      data={names}
      openOnFocus={false}
      filter={({ options }) => options}
      rightSection={isSearching && <Loader size="xs" aria-hidden />}
      {...form.getInputProps('therapyName')}
    />
  );
}

function Conversion({ form }: FieldsProps): ReactNode {
  const { t } = useTranslation('profile');
  const dose = readDose(form.values.dose) ?? 0;
  const isRefused = !useFeature('decimal-doses') && dose > 0 && !Number.isInteger(dose);
  const whole = isRefused && wholeDoseOf(dose, DOSE_UNITS.find((unit) => unit === form.values.doseUnit) ?? null);
  if (!whole) return null;
  const convert = (): void => {
    form.setFieldValue('dose', String(whole.dose));
    form.setFieldValue('doseUnit', whole.doseUnit);
    form.getInputNode('dose')?.focus();
  };
  return (
    <Button variant="default" size="compact-sm" mr="auto" onClick={convert}>
      {t('therapies.convert', whole)}
    </Button>
  );
}

export function TherapyFields({ form, storedName }: FieldsProps & { storedName?: string }): ReactNode {
  const { t } = useTranslation('profile');
  const select = (
    field: 'doseUnit' | 'routeOfAdministration' | 'doseForm' | 'scheduleFrequency',
    choices: readonly string[],
  ): ReactNode => (
    <NativeSelect
      label={t(`therapies.fields.${field}`)}
      data={['', ...choices].map((value) => ({ value, label: describeTherapyValue(t, field, value) }))}
      {...form.getInputProps(field)}
    />
  );
  const question = (field: 'isBaselineMedication' | 'isContinuingEndStudy'): ReactNode => (
    <Radio.Group label={t(`therapies.fields.${field}`)} withAsterisk {...form.getInputProps(field)}>
      <Group mt={6} mb={4}>
        {(['true', 'false'] as const).map((value) => (
          <Radio key={value} value={value} label={t(`therapies.choices.${value}`)} />
        ))}
      </Group>
    </Radio.Group>
  );
  const { values, errors } = form;
  return (
    <Stack gap="sm">
      <NameField form={form} storedName={storedName} />
      <ConditionsInput
        label={t('therapies.fields.conditions')}
        value={values.conditions}
        error={errors.conditions}
        onChange={(conditions) => form.setFieldValue('conditions', conditions)}
      />
      <SimpleGrid cols={2}>
        <TextInput
          label={t('therapies.fields.dose')}
          inputMode="decimal"
          autoComplete="off"
          {...form.getInputProps('dose')}
        />
        {select('doseUnit', DOSE_UNITS)}
      </SimpleGrid>
      <Conversion form={form} />
      <SimpleGrid cols={{ base: 1, xs: 3 }} verticalSpacing="sm">
        {select('routeOfAdministration', ROUTES)}
        {select('doseForm', DOSE_FORMS)}
        {select('scheduleFrequency', FREQUENCIES)}
      </SimpleGrid>
      <SimpleGrid cols={2}>
        <DateField
          label={t('therapies.fields.startDate')}
          description={t('therapies.startHint')}
          inputWrapperOrder={['label', 'input', 'description', 'error']}
          value={values.startDate}
          error={errors.startDate}
          onChange={(date) => form.setFieldValue('startDate', date)}
          onBlur={() =>
            form.setFieldValue('startDate', tidyTypedDate(values.startDate).replace(/^(\d{4})[/. ]?(\d\d)$/, '$1-$2'))
          }
        />
        <Stack gap={6}>
          <DateField
            label={t('therapies.fields.endDate')}
            disabled={values.isOngoing && !values.endDate}
            value={values.endDate}
            error={errors.endDate}
            onChange={(date) => form.setFieldValue('endDate', date)}
          />
          <Checkbox
            label={t('therapies.fields.isOngoing')}
            checked={values.isOngoing}
            onChange={({ target: { checked } }) => {
              form.setFieldValue('isOngoing', checked);
              if (checked) form.setFieldValue('endDate', '');
            }}
          />
        </Stack>
      </SimpleGrid>
      <SimpleGrid cols={{ base: 1, xs: 2 }} verticalSpacing="sm">
        {question('isBaselineMedication')}
        {question('isContinuingEndStudy')}
      </SimpleGrid>
    </Stack>
  );
}
