import {
  Checkbox,
  NativeSelect,
  NumberInput,
  TagsInput,
  Text,
  Textarea,
  TextInput,
  type TextInputProps,
} from '@mantine/core';
import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { missingFieldsOf, REQUIRED_TO_PUBLISH } from '#domain/studies/rules.ts';
import { BLANK_STUDY, type StudyField, type StudyFields } from '#domain/studies/study.ts';
import { useKnownLabels, type StudyEdit } from './use-study-form.ts';

type Named<Value> = { [Name in StudyField]: NonNullable<StudyFields[Name]> extends Value ? Name : never }[StudyField];
type Frame = Pick<TextInputProps, 'label' | 'error' | 'description' | 'withAsterisk' | 'inputWrapperOrder'> & {
  styles?: { input: { borderColor: string } };
};

interface FieldProps<Name> {
  edit: StudyEdit;
  name: Name;
  hint?: string;
}

/** Nothing is highlighted on a blank form: all of it would be. */
export const highlightedFields = ({ isNew, form: { values } }: StudyEdit): StudyField[] =>
  isNew && !values.registryReadOn ? [] : missingFieldsOf(values);

export function useFrame({ edit, name, hint }: FieldProps<StudyField>): Frame {
  const { t } = useTranslation('studies');
  const error = edit.form.errors[name];
  const isMissing = !error && highlightedFields(edit).includes(name);
  return {
    label: t(`fields.${name}`),
    error,
    withAsterisk: REQUIRED_TO_PUBLISH.includes(name),
    inputWrapperOrder: ['label', 'input', 'error', 'description'],
    description: isMissing ? (
      <Text span inherit c="orange" fw={600}>
        {t('form.needed')}
      </Text>
    ) : (
      hint
    ),
    ...(isMissing && { styles: { input: { borderColor: 'var(--mantine-color-orange-5)' } } }),
  };
}

/** An emptied field goes back to its blank value, so that it no longer counts as edited. */
export const setField = ({ form }: StudyEdit, name: StudyField, value: unknown): void =>
  form.setFieldValue(name as string, (value === '' ? BLANK_STUDY[name] : value) as never);

export function TextField(props: FieldProps<Named<string>> & { type?: string }): ReactNode {
  const { edit, name, type } = props;
  return (
    <TextInput
      {...useFrame(props)}
      type={type}
      autoComplete="off"
      value={edit.form.values[name] ?? ''}
      onChange={({ currentTarget }) => setField(edit, name, currentTarget.value)}
    />
  );
}

export function LongTextField(props: FieldProps<Named<string>> & { rows: number }): ReactNode {
  const { edit, name, rows } = props;
  return (
    <div data-wide>
      <Textarea
        {...useFrame(props)}
        autosize
        minRows={rows}
        maxRows={18}
        value={edit.form.values[name] ?? ''}
        onChange={({ currentTarget }) => setField(edit, name, currentTarget.value)}
      />
    </div>
  );
}

export function NumberField(props: FieldProps<Named<number>> & { allowDecimal?: boolean }): ReactNode {
  const { edit, name, allowDecimal = false } = props;
  const value: number | string | null = edit.form.values[name];
  return (
    <NumberInput
      {...useFrame(props)}
      hideControls
      allowNegative={false}
      allowDecimal={allowDecimal}
      allowedDecimalSeparators={['.', ',']}
      value={value ?? ''}
      onChange={(typed) => setField(edit, name, typed === '' || Number.isNaN(Number(typed)) ? '' : Number(typed))}
    />
  );
}

export function ChoiceField(
  props: FieldProps<Named<string>> & { options: { value: string; label: string }[] },
): ReactNode {
  const { edit, name, options } = props;
  const data = BLANK_STUDY[name] === null ? [{ value: '', label: '' }, ...options] : options;
  return (
    <NativeSelect
      {...useFrame(props)}
      data={data}
      value={edit.form.values[name] ?? ''}
      onChange={({ currentTarget }) => setField(edit, name, currentTarget.value)}
    />
  );
}

export function FlagField({ edit, name, hint }: FieldProps<Named<boolean>>): ReactNode {
  const { t } = useTranslation('studies');
  return (
    <div data-wide>
      <Checkbox
        label={t(`fields.${name}`)}
        description={hint}
        {...edit.form.getInputProps(name, { type: 'checkbox' })}
      />
    </div>
  );
}

export function LabelsField(props: FieldProps<'studyTags' | 'searchTags' | 'intervention'>): ReactNode {
  const { edit, name } = props;
  const { t } = useTranslation('studies');
  const known = useKnownLabels(name);
  return (
    <div data-wide>
      <TagsInput
        {...useFrame(props)}
        placeholder={t('form.labelsHint')}
        splitChars={[]}
        limit={20}
        data={known}
        value={edit.form.values[name]}
        onChange={(labels) => setField(edit, name, labels)}
      />
    </div>
  );
}
