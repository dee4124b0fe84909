import { Skeleton } from '@mantine/core';
import { lazy, Suspense, useState, type ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { withWording, wordingIn } from '#domain/builder/texts.ts';
import type { FieldProps } from './editing.ts';
import { FieldGroup, SmallButton } from './field-group.tsx';
import { WordingInput } from './inputs.tsx';

const RichText = lazy(() => import('./rich-text.tsx'));

/** The formatting editor would drop any other tag, such as a table's. */
const OTHER_TAG = /<(?!(p|br|hr|b|strong|i|em|u|s|ul|ol|li|a|blockquote|h[3-6])[\s/>])[a-z]/i;

export function DisplayTextField({ editing: { part, language, isLocked, set, faultOf } }: FieldProps): ReactNode {
  const { t } = useTranslation(['builder', 'forms']);
  const text = 'html' in part ? part.html : undefined;
  const html = wordingIn(text, language);
  const isSimple = !OTHER_TAG.test(html);
  const [prefersHtml, setPrefersHtml] = useState(!isSimple);
  const label = t('forms:properties.html');
  const actions = isSimple && (
    <SmallButton onClick={() => setPrefersHtml(!prefersHtml)}>{t(prefersHtml ? 'asFormatted' : 'asHtml')}</SmallButton>
  );
  return (
    <FieldGroup label={label} actions={actions} error={faultOf('html')}>
      {prefersHtml || !isSimple ? (
        <WordingInput
          aria-label={label}
          minRows={5}
          text={text}
          language={language}
          onChange={(next) => {
            setPrefersHtml(true);
            set('html', next, 'html');
          }}
        />
      ) : (
        <Suspense fallback={<Skeleton h={110} />}>
          <RichText
            label={label}
            html={html}
            isLocked={isLocked}
            onChange={(next) => set('html', withWording(text, language, next), 'html')}
          />
        </Suspense>
      )}
    </FieldGroup>
  );
}
