import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { useLocation } from 'wouter';
import { SiteForm } from './site-form.tsx';
import { SitePage } from './site-page.tsx';
import { useNewSite } from './use-site.ts';

export default function NewSiteScreen(): ReactNode {
  const { t } = useTranslation('sites');
  const [, navigate] = useLocation();
  const showList = (): void => navigate('/admin/sites');
  const edit = useNewSite(showList, showList);
  return (
    <SitePage title={t('new')}>
      <SiteForm edit={edit} />
    </SitePage>
  );
}
