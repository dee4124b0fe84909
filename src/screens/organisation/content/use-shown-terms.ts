import { useTranslation } from 'react-i18next';
import type { ContentLanguage } from '#domain/organisation/content-languages.ts';
import { FIELD_NAMES } from '#domain/participants/participant.ts';

const OTHER_LABELS = ['form.healthCardId', 'form.zipCode', 'form.state'] as const;

/** The labels that have a `TermTip` beside them, in the tooltips' language, which need not be the reader's. */
export function useShownTerms(language: ContentLanguage): string[] {
  const { t } = useTranslation(['participants', 'boards'], { lng: language.slice(0, 2) });
  const fields = FIELD_NAMES.filter((name) => name !== 'restrictedProfile').map((name) => t(`fields.${name}`));
  const stages = Object.values(t('boards:stage', { returnObjects: true }));
  return [...new Set([...fields, ...OTHER_LABELS.map((key) => t(key)), ...stages])].sort((one, other) =>
    one.localeCompare(other),
  );
}
