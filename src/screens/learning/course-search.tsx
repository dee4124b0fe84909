import { TextInput } from '@mantine/core';
import { IconSearch } from '@tabler/icons-react';
import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { MAX_TITLE_LENGTH } from '#domain/learning/course.ts';

export function CourseSearch({ value, onChange }: { value?: string; onChange: (search: string) => void }): ReactNode {
  const { t } = useTranslation('learning');
  return (
    <TextInput
      type="search"
      aria-label={t('search')}
      placeholder={t('search')}
      leftSection={<IconSearch size={16} aria-hidden />}
      maxLength={MAX_TITLE_LENGTH}
      flex="1 1 200px"
      maw={380}
      value={value ?? ''}
      onChange={({ target }) => onChange(target.value)}
    />
  );
}
