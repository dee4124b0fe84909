import { NativeSelect, TextInput, type NativeSelectProps, type TextInputProps } from '@mantine/core';
import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import type { FormValues } from '#domain/participants/form-values.ts';
import type { FieldName } from '#domain/participants/participant.ts';
import { DateField } from '#ui/date-field.tsx';
import { labelWithTip } from '../../tooltips/term-tip.tsx';
import { choiceLabel, type ChoiceField } from '../describe-value.ts';
import type { Form } from './use-participant-form.ts';

type TextName = { [Name in FieldName]: FormValues[Name] extends string ? Name : never }[FieldName];

/** Under the field, so that a hint never pushes its input out of line with its neighbours. */
const ORDER: TextInputProps['inputWrapperOrder'] = ['label', 'input', 'error', 'description'];

type FieldProps<Props, Name> = Omit<Props, 'form' | 'name' | 'label'> & { form: Form; name: Name; label?: string };

/** Autofill is off throughout: it would offer the staff member's own details, and keep participants' in the browser. */
export function TextField({ form, name, label, ...props }: FieldProps<TextInputProps, TextName>): ReactNode {
  const { t } = useTranslation('participants');
  return (
    <TextInput
      {...labelWithTip(label ?? t(`fields.${name}`))}
      autoComplete="off"
      inputWrapperOrder={ORDER}
      {...form.getInputProps(name)}
      {...props}
    />
  );
}

export function CalendarField({
  form,
  name,
  label,
  ...props
}: FieldProps<Pick<TextInputProps, 'description' | 'withAsterisk'>, TextName>): ReactNode {
  const { t } = useTranslation('participants');
  return (
    <DateField
      {...labelWithTip(label ?? t(`fields.${name}`))}
      inputWrapperOrder={ORDER}
      value={form.values[name]}
      error={form.errors[name]}
      onChange={(value) => form.setFieldValue(name, value)}
      {...props}
    />
  );
}

export interface Option {
  value: string;
  label: string;
}

export function OptionField({
  form,
  name,
  label,
  options,
  ...props
}: FieldProps<NativeSelectProps, TextName> & { options: Option[] }): ReactNode {
  const { t } = useTranslation('participants');
  return (
    <NativeSelect
      {...labelWithTip(label ?? t(`fields.${name}`))}
      data={[{ value: '', label: '' }, ...options]}
      inputWrapperOrder={ORDER}
      {...form.getInputProps(name)}
      {...props}
    />
  );
}

export function ChoiceInput({
  choices,
  ...props
}: FieldProps<NativeSelectProps, ChoiceField> & { choices: readonly string[] }): ReactNode {
  const { t } = useTranslation('participants');
  return (
    <OptionField {...props} options={choices.map((value) => ({ value, label: choiceLabel(t, props.name, value) }))} />
  );
}
