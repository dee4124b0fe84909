import { NativeSelect } from '@mantine/core';
import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { CONTENT_LANGUAGES, type ContentLanguage } from '#domain/organisation/content-languages.ts';

export function LanguageChoice({
  value,
  onChange,
}: {
  value: ContentLanguage;
  onChange: (language: string) => void;
}): ReactNode {
  const { t } = useTranslation('organisation');
  return (
    <NativeSelect
      label={t('language')}
      value={value}
      data={CONTENT_LANGUAGES.map((language) => ({ value: language, label: t(`languages.${language}`) }))}
      onChange={({ target }) => onChange(target.value)}
    />
  );
}
