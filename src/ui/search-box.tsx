import { TextInput, type TextInputProps } from '@mantine/core';
import { IconSearch } from '@tabler/icons-react';
import type { ReactNode } from 'react';

interface SearchBoxProps extends Omit<TextInputProps, 'onChange'> {
  'aria-label': string;
  onChange: (text: string) => void;
}

/** The browser is told not to remember what is typed, since it is often a patient's name. */
export function SearchBox({ onChange, ...props }: SearchBoxProps): ReactNode {
  return (
    <TextInput
      type="search"
      autoComplete="off"
      placeholder={props['aria-label']}
      leftSection={<IconSearch size={props.size === 'xs' ? 14 : 16} aria-hidden />}
      onChange={({ currentTarget }) => onChange(currentTarget.value)}
      {...props}
    />
  );
}
