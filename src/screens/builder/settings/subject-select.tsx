import { Select, type SelectProps } from '@mantine/core';
import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import type { Subject } from '#domain/builder/subjects.ts';

const MAX_SHOWN = 50;
const MAX_TITLE_LENGTH = 80;

interface SubjectSelectProps extends Pick<SelectProps, 'placeholder' | 'flex' | 'error'> {
  label: string;
  subjects: Subject[];
  variable?: string;
  onChoose: (subject: Subject) => void;
}

/** The nearest earlier questions come first, since a rule mostly reads those. */
export function SubjectSelect({ label, subjects, variable, onChoose, ...props }: SubjectSelectProps): ReactNode {
  const { t } = useTranslation('builder');
  const ordered = [...subjects.filter((one) => one.isEarlier).reverse(), ...subjects.filter((one) => !one.isEarlier)];
  const labels = new Map(
    ordered.map((one) => [one.variable, `${one.title.slice(0, MAX_TITLE_LENGTH)} (${one.variable})`]),
  );
  if (variable && !labels.has(variable)) labels.set(variable, variable);
  return (
    <Select
      {...props}
      size="xs"
      aria-label={label}
      searchable
      selectFirstOptionOnChange
      allowDeselect={false}
      limit={MAX_SHOWN}
      nothingFoundMessage={t('noMatch')}
      comboboxProps={{ keepMounted: false }}
      data={[...labels].map(([value, text]) => ({ value, label: text }))}
      value={variable ?? null}
      onFocus={({ target }) => target.select()}
      onChange={(chosen) => {
        const subject = subjects.find((one) => one.variable === chosen);
        if (subject) onChoose(subject);
      }}
    />
  );
}
