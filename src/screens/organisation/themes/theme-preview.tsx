import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import type { Theme } from '#domain/organisation/branding.ts';
import { Brand } from '../../shell/brand.tsx';
import { brandVariables } from '#domain/organisation/branding.ts';
import classes from './themes.module.css';

export function ThemePreview({ theme }: { theme: Theme }): ReactNode {
  const { t } = useTranslation(['organisation', 'shell', 'common']);
  return (
    <figure className={classes.figure}>
      <figcaption>{t('themes.preview')}</figcaption>
      <div className={classes.preview} style={brandVariables(theme)} aria-hidden>
        <div className={classes.navigation}>
          <Brand />
          <span data-selected>{t('shell:menu.recruitment')}</span>
          <span>{t('shell:menu.participants')}</span>
          <span>{t('shell:menu.admin')}</span>
        </div>
        <div className={classes.page}>
          <span className={classes.main}>{t('common:continue')}</span>
          <span className={classes.outlined}>{t('common:back')}</span>
        </div>
      </div>
    </figure>
  );
}
