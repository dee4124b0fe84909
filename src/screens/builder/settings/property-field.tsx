import { Checkbox, NativeSelect, TextInput } from '@mantine/core';
import { memo, type ComponentType, type ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { retitle } from '#domain/builder/edits.ts';
import { propertiesOf } from '#domain/builder/tree.ts';
import type { FormText } from '#domain/forms/definition.ts';
import classes from '../builder.module.css';
import { BoundField, CorrectAnswerField } from './answer-fields.tsx';
import { ChecksField } from './checks-field.tsx';
import { ChoicesField } from './choices-field.tsx';
import { DisplayTextField } from './display-text-field.tsx';
import type { FieldProps, Property } from './editing.ts';
import { ExpressionInput } from './expression-input.tsx';
import { numberFrom, ReadInput, WordingInput, type Typed } from './inputs.tsx';
import { RuleField } from './rule-field.tsx';

const PAIRED: Property[] = ['minRateDescription', 'maxRateDescription', 'labelTrue', 'labelFalse', 'addPanelText'];
const ON_UNLESS_SET: Property[] = ['visible', 'startWithNewLine'];
const USUAL_NUMBERS: Partial<Record<Property, string>> = { rateMin: '1', rateMax: '5', colCount: '1' };

function WordingField({ editing, property }: FieldProps): ReactNode {
  const { t } = useTranslation(['builder', 'forms']);
  const { place, part, language, isNew } = editing;
  const isTitle = property === 'title';
  return (
    <WordingInput
      className={PAIRED.includes(property) ? undefined : classes.wide}
      label={t(`forms:properties.${property}`)}
      error={editing.faultOf(property)}
      text={propertiesOf(part)[property] as FormText | undefined}
      language={language}
      onChange={(text) =>
        isTitle && isNew
          ? editing.edit((form) => retitle(form, place, text), property)
          : editing.set(property, text, property)
      }
    />
  );
}

function FlagField({ editing: { part, set }, property }: FieldProps): ReactNode {
  const { t } = useTranslation(['builder', 'forms']);
  const usual = ON_UNLESS_SET.includes(property);
  return (
    <Checkbox
      className={classes.wide}
      label={t(`forms:properties.${property}`)}
      description={property === 'isIdentifying' ? t('identifyingHint') : undefined}
      checked={(propertiesOf(part)[property] as boolean | undefined) ?? usual}
      onChange={({ target }) => set(property, target.checked === usual ? undefined : target.checked)}
    />
  );
}

function NumberField({ editing: { part, set, faultOf }, property }: FieldProps): ReactNode {
  const { t } = useTranslation(['builder', 'forms']);
  return (
    <ReadInput
      label={t(`forms:properties.${property}`)}
      placeholder={property === 'step' ? t('stepHint') : USUAL_NUMBERS[property]}
      error={faultOf(property)}
      value={propertiesOf(part)[property] as Typed}
      read={numberFrom}
      onChange={(value) => set(property, value, property)}
    />
  );
}

function UnitField({ editing: { part, set, faultOf } }: FieldProps): ReactNode {
  const { t } = useTranslation('forms');
  return (
    <TextInput
      label={t('properties.unit')}
      error={faultOf('unit')}
      value={('unit' in part && part.unit) || ''}
      onChange={({ target }) => set('unit', target.value || undefined, 'unit')}
    />
  );
}

function FoldingField({ editing: { part, set } }: FieldProps): ReactNode {
  const { t } = useTranslation('forms');
  return (
    <NativeSelect
      label={t('properties.state')}
      data={(['default', 'expanded', 'collapsed'] as const).map((value) => ({
        value,
        label: t(`values.state.${value}`),
      }))}
      value={('state' in part && part.state) || 'default'}
      onChange={({ target }) => set('state', target.value === 'default' ? undefined : target.value)}
    />
  );
}

function CalculationField({ editing }: FieldProps): ReactNode {
  const { t } = useTranslation(['forms', 'builder']);
  const value = 'expression' in editing.part ? editing.part.expression : '';
  return (
    <ExpressionInput
      editing={editing}
      label={t('properties.expression')}
      error={value.trim() ? editing.faultOf('expression') : t('builder:calculationMissing')}
      value={value}
      onChange={(expression) => editing.set('expression', expression, 'expression')}
    />
  );
}

const each = (properties: Property[], field: ComponentType<FieldProps>): [Property, ComponentType<FieldProps>][] =>
  properties.map((property) => [property, field]);

const FIELDS = Object.fromEntries([
  ...each(['choices', 'rows', 'columns'], ChoicesField),
  ...each(['visibleIf', 'requiredIf'], RuleField),
  ...each(['min', 'max', 'correctMin', 'correctMax'], BoundField),
  ...each(['correctAnswer', 'validationAnswers'], CorrectAnswerField),
  ...each(['precision', 'step', 'maxLength', 'rateMin', 'rateMax', 'maxPanelCount', 'colCount'], NumberField),
  ...each(
    [
      'isRequired',
      'eachRowRequired',
      'allowMultiple',
      'showOnIntake',
      'isIntakeForm',
      'isIdentifying',
      ...ON_UNLESS_SET,
    ],
    FlagField,
  ),
  ...each(['html'], DisplayTextField),
  ...each(['unit'], UnitField),
  ...each(['state'], FoldingField),
  ...each(['expression'], CalculationField),
  ...each(['validators'], ChecksField),
]);

/** These list the form's other questions. */
const READ_THE_FORM: Property[] = ['visibleIf', 'requiredIf', 'expression', 'validators'];

function inputsOf({ editing: { form, part, isNew, isLocked, faultOf }, property }: FieldProps): unknown[] {
  const { [property]: value, type, inputType, choices } = propertiesOf(part);
  return [
    value,
    type,
    inputType,
    choices,
    isNew,
    isLocked,
    faultOf(property),
    READ_THE_FORM.includes(property) && form,
  ];
}

/** Typing in one field leaves the others undrawn. Selecting another part, or language, mounts them all anew. */
export const PropertyField = memo(
  function PropertyField(props: FieldProps): ReactNode {
    const Field = FIELDS[props.property] ?? WordingField;
    return <Field {...props} />;
  },
  (before, now) => {
    const earlier = inputsOf(before);
    return before.property === now.property && inputsOf(now).every((input, index) => input === earlier[index]);
  },
);
