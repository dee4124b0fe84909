import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { MAX_TITLE_LENGTH } from '#domain/learning/course.ts';
import { SearchBox } from '#ui/search-box.tsx';

export function CourseSearch({ value, onChange }: { value?: string; onChange: (search: string) => void }): ReactNode {
  const { t } = useTranslation('learning');
  return (
    <SearchBox
      aria-label={t('search')}
      maxLength={MAX_TITLE_LENGTH}
      flex="1 1 200px"
      maw={380}
      value={value ?? ''}
      onChange={onChange}
    />
  );
}
