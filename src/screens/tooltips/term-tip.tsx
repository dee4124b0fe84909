import { Suspense, type ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { contentLanguageOf } from '#domain/organisation/content-languages.ts';
import { useOrganisation } from '../session/use-organisation.ts';
import { lazyExtra } from '../shell/lazy-overlay.ts';

const Definition = lazyExtra(() => import('./definition.tsx'));

/** Goes after a label. Shows the organisation's tooltip for those words, and loads nothing while none is published. */
export function TermTip({ term }: { term: string }): ReactNode {
  const language = contentLanguageOf(useTranslation().i18n.language);
  const isPublished = useOrganisation().publishedTooltipLanguages.includes(language);
  return <Suspense>{isPublished && <Definition term={term} language={language} />}</Suspense>;
}

/** An input's label with its tooltip, which sits outside the label so that it is no part of the input's name. */
export const labelWithTip = (label: string): { label: string; inputContainer: (input: ReactNode) => ReactNode } => ({
  label,
  inputContainer: (input) => (
    <>
      <TermTip term={label} />
      {input}
    </>
  ),
});
