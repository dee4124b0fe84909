import { TextInput, type TextInputProps } from '@mantine/core';
import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { tidyTypedDate } from '#domain/platform/calendar-date.ts';

interface DateFieldProps extends Omit<TextInputProps, 'value' | 'onChange'> {
  value: string;
  onChange: (value: string) => void;
}

/** A calendar date as text. It never becomes a `Date`, so no time zone can shift it, and a mistyped one is not erased. */
export function DateField({ value, onChange, ...props }: DateFieldProps): ReactNode {
  const { t } = useTranslation();
  return (
    <TextInput
      {...props}
      inputMode="numeric"
      autoComplete="off"
      placeholder={t('datePattern')}
      value={value}
      onChange={({ currentTarget: { value: typed } }) => onChange(/^\d{8}$/.test(typed) ? tidyTypedDate(typed) : typed)}
      onBlur={(event) => {
        if (tidyTypedDate(value) !== value) onChange(tidyTypedDate(value));
        props.onBlur?.(event);
      }}
    />
  );
}
