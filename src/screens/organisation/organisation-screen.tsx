import { Box, Skeleton } from '@mantine/core';
import { Suspense, type ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { Redirect, useParams } from 'wouter';
import { LinkTabs } from '#ui/link-tabs.tsx';
import { Page } from '#ui/page.tsx';
import { useAccount } from '../session/use-account.ts';
import { TABS } from './tabs.ts';

const PATH = '/admin/organization';

export default function OrganisationScreen(): ReactNode {
  const { t } = useTranslation('organisation');
  const { may } = useAccount();
  const { selectedTab = 'details' } = useParams();
  const tabs = TABS.filter(({ permission }) => !permission || may(permission));
  const current = tabs.find(({ key }) => key === selectedTab.toLowerCase());
  if (!current) return <Redirect replace to={PATH} />;
  return (
    <Page title={t('title')}>
      <LinkTabs
        label={t('title')}
        tabs={tabs.map((tab) => ({ href: `${PATH}/${tab.key}`, label: t(tab.label), isCurrent: tab === current }))}
      />
      <Box maw={960}>
        <Suspense key={current.key} fallback={<Skeleton h={320} />}>
          <current.Content />
        </Suspense>
      </Box>
    </Page>
  );
}
