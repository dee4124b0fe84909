import { Loader, MultiSelect, type MultiSelectProps } from '@mantine/core';
import { useState, type ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import type { Condition } from '#domain/participants/participant.ts';
import { conditionLabel } from '../describe-value.ts';
import { labelWithTip } from '../../tooltips/term-tip.tsx';
import { useConditionSearch } from './use-suggestions.ts';

interface ConditionsInputProps extends Pick<MultiSelectProps, 'label' | 'error' | 'description' | 'withAsterisk'> {
  value: Condition[];
  onChange: (conditions: Condition[]) => void;
}

const keyOf = ({ code, displayName }: Condition): string => code ?? `text:${displayName}`;

export function ConditionsInput({ value, onChange, ...frame }: ConditionsInputProps): ReactNode {
  const { t } = useTranslation('participants');
  const [typed, setTyped] = useState('');
  const { found, isSearching } = useConditionSearch(typed);
  const asTyped: Condition[] =
    typed.trim() && !isSearching ? [{ displayName: typed.trim(), code: null, codeSystem: 'userDefined' }] : [];
  const known = new Map([...found, ...asTyped, ...value].map((condition) => [keyOf(condition), condition]));
  const labelOf = (condition: Condition): string =>
    asTyped.includes(condition) ? t('form.addAsTyped', { text: condition.displayName }) : conditionLabel(condition);
  return (
    <MultiSelect
      {...labelWithTip(t('fields.conditions'))}
      placeholder={t('form.conditionsHint')}
      {...frame}
      searchable
      hidePickedOptions
      selectFirstOptionOnChange
      filter={({ options }) => options}
      searchValue={typed}
      onSearchChange={setTyped}
      rightSection={isSearching && typed ? <Loader size="xs" aria-hidden /> : <span />}
      data={[...known].map(([key, condition]) => ({ value: key, label: labelOf(condition) }))}
      value={value.map(keyOf)}
      onChange={(keys) => onChange(keys.flatMap((key) => known.get(key) ?? []))}
    />
  );
}
