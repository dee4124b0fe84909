import { MultiSelect, NativeSelect } from '@mantine/core';
import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { kindOf, type Kind } from '#domain/builder/kinds.ts';
import type { RuleValue } from '#domain/builder/rule.ts';
import { propertiesOf } from '#domain/builder/tree.ts';
import type { FormElement } from '#domain/forms/definition.ts';
import { answerOptions, patternOf } from './answer-options.ts';
import type { FieldProps } from './editing.ts';
import { numberFrom, ReadInput, type Typed } from './inputs.tsx';

function readerFor(kind: Kind): (typed: string) => Typed {
  if (['number', 'rating', 'expression'].includes(kind)) return numberFrom;
  return (typed) => (kind === 'datetime-local' ? typed.trim().replace(' ', 'T') : typed.trim()) || undefined;
}

/** One value of the kind that the question takes. */
export function BoundField({ editing: { part, set, faultOf }, property }: FieldProps): ReactNode {
  const { t } = useTranslation(['builder', 'forms']);
  const kind = kindOf(part as FormElement);
  return (
    <ReadInput
      label={t(`forms:properties.${property}`)}
      placeholder={patternOf(kind, t)}
      error={faultOf(property)}
      value={propertiesOf(part)[property] as Typed}
      read={readerFor(kind)}
      onChange={(value) => set(property, value, property)}
    />
  );
}

export function CorrectAnswerField({ editing, property }: FieldProps): ReactNode {
  const { t } = useTranslation(['builder', 'forms']);
  const { part, set } = editing;
  const kind = kindOf(part as FormElement);
  const options = answerOptions(kind, 'choices' in part ? part.choices : undefined, t);
  const given = [(propertiesOf(part)[property] ?? []) as RuleValue | RuleValue[]].flat();
  const isList = property === 'validationAnswers' || kind === 'checkbox';
  const shared = { label: t(`forms:properties.${property}`), error: editing.faultOf(property) };
  const setList = (answers: unknown[]): void => set(property, answers.length > 0 ? answers : undefined, property);
  if (!options && !isList) return <BoundField editing={editing} property={property} />;
  if (!options)
    return (
      <ReadInput
        {...shared}
        placeholder={t('listHint')}
        value={given as Typed[]}
        read={(typed) =>
          typed
            .split(';')
            .map(readerFor(kind))
            .filter((answer) => answer !== undefined)
        }
        onChange={setList}
      />
    );
  const answerOf = (chosen: string): RuleValue => options.find(({ value }) => value === chosen)?.answer ?? chosen;
  const chosen = given.map(String);
  const stale = chosen.filter((code) => !options.some(({ value }) => value === code));
  const data = [...options.map(({ value, label }) => ({ value, label })), ...new Set(stale)];
  if (kind === 'boolean' && isList && given.length === 0) return null;
  if (isList)
    return <MultiSelect {...shared} data={data} value={chosen} onChange={(codes) => setList(codes.map(answerOf))} />;
  return (
    <NativeSelect
      {...shared}
      data={[{ value: '', label: t('noCorrectAnswer') }, ...data]}
      value={chosen[0] ?? ''}
      onChange={({ target }) => set(property, target.value ? answerOf(target.value) : undefined)}
    />
  );
}
