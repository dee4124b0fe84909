import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { useParams } from 'wouter';
import { LinkTabs } from '#ui/link-tabs.tsx';
import { Page } from '#ui/page.tsx';
import { UpLink } from '#ui/up-link.tsx';
import { MergeHistory } from './merge-history.tsx';
import { ReviewList } from './review-list.tsx';

export default function DuplicatesScreen(): ReactNode {
  const { t } = useTranslation(['duplicates', 'participants']);
  const showsMerges = useParams<{ selectedTab?: string }>().selectedTab === 'merged';
  const tabs = [
    { href: '/participants/duplicates', label: t('tabs.review'), isCurrent: !showsMerges },
    { href: '/participants/duplicates/merged', label: t('tabs.merged'), isCurrent: showsMerges },
  ];
  return (
    <Page title={t('title')} lead={<UpLink href="/participants">{t('participants:title')}</UpLink>}>
      <LinkTabs label={t('title')} tabs={tabs} />
      {showsMerges ? <MergeHistory /> : <ReviewList />}
    </Page>
  );
}
