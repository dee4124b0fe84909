import { Autocomplete } from '@mantine/core';
import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { conditionLabel } from '../describe-value.ts';
import { useConditionSearch } from '../form/use-suggestions.ts';

/** The filter is a code or a name, as typed. Choosing a suggestion fills in its code. */
export function ConditionFilter({
  value,
  onChange,
}: {
  value: string;
  onChange: (condition: string) => void;
}): ReactNode {
  const { t } = useTranslation('participants');
  const { found } = useConditionSearch(value);
  const labels = new Map(
    found.map((condition) => [condition.code ?? condition.displayName, conditionLabel(condition)]),
  );
  return (
    <Autocomplete
      label={t('filters.condition')}
      placeholder={t('filters.conditionHint')}
      data={[...labels.keys()]}
      filter={({ options }) => options}
      renderOption={({ option }) => labels.get(option.value)}
      comboboxProps={{ withinPortal: false }}
      value={value}
      onChange={onChange}
    />
  );
}
