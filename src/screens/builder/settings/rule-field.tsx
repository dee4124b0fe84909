import { Group, MultiSelect, NativeSelect, Text, TextInput } from '@mantine/core';
import { IconX } from '@tabler/icons-react';
import { useState, type ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { codeFrom } from '#domain/builder/choices.ts';
import {
  needsValue,
  printRule,
  readRule,
  type Condition,
  type Operator,
  type Rule,
  type RuleValue,
} from '#domain/builder/rule.ts';
import { conditionOn, operatorsFor, subjectsFor, withOperator, type Subject } from '#domain/builder/subjects.ts';
import { propertiesOf } from '#domain/builder/tree.ts';
import { IconButton } from '../icon-button.tsx';
import { answerOptions, patternOf } from './answer-options.ts';
import type { FieldProps } from './editing.ts';
import { ExpressionInput } from './expression-input.tsx';
import { FieldGroup, SmallButton } from './field-group.tsx';
import { SubjectSelect } from './subject-select.tsx';

interface ConditionProps {
  condition: Condition;
  subject: Subject | undefined;
  onChange: (condition: Condition) => void;
}

function ConditionValue({ condition, subject, onChange }: ConditionProps): ReactNode {
  const { t } = useTranslation(['builder', 'forms']);
  const options = answerOptions(subject?.kind, subject?.choices, t);
  const value = String(condition.value ?? '');
  const shared = { size: 'xs', flex: '2 1 90px', 'aria-label': t('rule.value'), value };
  if (!options)
    return (
      <TextInput
        {...shared}
        placeholder={patternOf(subject?.kind, t)}
        error={value === '' && t('rule.valueMissing')}
        onChange={({ target }) => onChange({ ...condition, value: codeFrom(target.value) })}
      />
    );
  if (Array.isArray(condition.value)) {
    const chosen = [...new Set(condition.value.map(String))];
    const stale = chosen.filter((code) => !options.some((option) => option.value === code));
    const answerOf = (code: string): RuleValue => options.find((option) => option.value === code)?.answer ?? code;
    return (
      <MultiSelect
        {...shared}
        flex="1 1 80%"
        error={chosen.length === 0 ? t('rule.valueMissing') : stale.length > 0 && t('rule.valueStale')}
        data={[...options.map((option) => ({ value: option.value, label: option.label })), ...stale]}
        value={chosen}
        onChange={(codes) => onChange({ ...condition, value: codes.map(answerOf) })}
      />
    );
  }
  const isStale = !options.some((option) => option.value === value);
  return (
    <NativeSelect
      {...shared}
      error={isStale && t('rule.valueStale')}
      data={[...options.map((option) => ({ value: option.value, label: option.label })), ...(isStale ? [value] : [])]}
      onChange={({ target }) =>
        onChange({ ...condition, value: options.find((option) => option.value === target.value)?.answer })
      }
    />
  );
}

interface ConditionsProps {
  rule: Rule;
  subjects: Subject[];
  onChange: (rule: Rule, field?: string) => void;
}

function Conditions({ rule, subjects, onChange }: ConditionsProps): ReactNode {
  const { t } = useTranslation('builder');
  const { join, conditions } = rule;
  return (
    <>
      {conditions.length > 1 && (
        <NativeSelect
          size="xs"
          w="fit-content"
          aria-label={t('rule.join')}
          data={(['and', 'or'] as const).map((value) => ({ value, label: t(`rule.${value}`) }))}
          value={join}
          onChange={({ target }) => onChange({ ...rule, join: target.value as Rule['join'] })}
        />
      )}
      {conditions.map((condition, index) => {
        const subject = subjects.find(({ variable }) => variable === condition.variable);
        const operators = new Set([...operatorsFor(subject?.kind), condition.operator]);
        const put = (next: Condition, field?: string): void =>
          onChange({ join, conditions: conditions.with(index, next) }, field);
        return (
          <Group key={index} gap={4} align="flex-start">
            <SubjectSelect
              flex="4 1 170px"
              label={t('rule.question')}
              subjects={subjects}
              variable={condition.variable}
              onChoose={(chosen) => put(conditionOn(chosen))}
            />
            <NativeSelect
              size="xs"
              flex="1 1 110px"
              aria-label={t('rule.operator')}
              data={[...operators].map((value) => ({ value, label: t(`operators.${value}`) }))}
              value={condition.operator}
              onChange={({ target }) => put(withOperator(condition, target.value as Operator, subject))}
            />
            {needsValue(condition.operator) && (
              <ConditionValue
                condition={condition}
                subject={subject}
                onChange={(next) => put(next, `value ${index}`)}
              />
            )}
            <IconButton
              icon={IconX}
              label={t('rule.remove', { number: index + 1 })}
              onClick={() => onChange({ join, conditions: conditions.toSpliced(index, 1) })}
            />
          </Group>
        );
      })}
    </>
  );
}

export function RuleField({ editing, property }: FieldProps): ReactNode {
  const { t } = useTranslation(['builder', 'forms']);
  const { form, place, part } = editing;
  const expression = (propertiesOf(part)[property] as string | undefined) ?? '';
  const [prefersText, setPrefersText] = useState(false);
  const readable = readRule(expression);
  const subjects = subjectsFor(form, place);
  // A list of values is picked from a question's choices.
  const isShowable = readable?.conditions.every(
    ({ operator, variable }) =>
      operator !== 'ANY_OF' || subjects.some((one) => one.variable === variable && one.choices),
  );
  const rule = prefersText || !isShowable ? undefined : readable;
  const nearest = subjects.findLast(({ isEarlier }) => isEarlier) ?? subjects[0];
  const label = t(`forms:properties.${property}`);
  const error = editing.faultOf(property);
  const write = (next: Rule, field?: string): void =>
    editing.set(property, printRule(next) || undefined, field && `${property} ${field}`);
  if (property === 'requiredIf' && 'isRequired' in part && part.isRequired && !expression) return null;
  const actions = rule ? (
    <>
      <SmallButton
        onClick={nearest && (() => write({ ...rule, conditions: [...rule.conditions, conditionOn(nearest)] }))}
      >
        {t('rule.add')}
      </SmallButton>
      <SmallButton onClick={() => setPrefersText(true)}>{t('asText')}</SmallButton>
    </>
  ) : (
    isShowable && <SmallButton onClick={() => setPrefersText(false)}>{t('rule.asConditions')}</SmallButton>
  );
  return (
    <FieldGroup label={label} actions={actions} error={rule && error}>
      {rule ? (
        <Conditions rule={rule} subjects={subjects} onChange={write} />
      ) : (
        <ExpressionInput
          editing={editing}
          label={t('rule.text', { label })}
          isLabelHidden
          error={error}
          value={expression}
          onChange={(text) => {
            setPrefersText(true);
            editing.set(property, text || undefined, property);
          }}
        />
      )}
      {!isShowable && (
        <Text size="xs" c="dimmed">
          {t('rule.onlyText')}
        </Text>
      )}
    </FieldGroup>
  );
}
