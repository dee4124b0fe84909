import { Anchor, Badge, Box, Button, List, Skeleton, Text } from '@mantine/core';
import { IconFlask, IconTrash } from '@tabler/icons-react';
import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { Link, useLocation, useParams } from 'wouter';
import { inAdmin } from '#domain/access/permissions.ts';
import { mayDeleteSites, mayEditSites } from '#domain/sites/rights.ts';
import type { Site } from '#domain/sites/site.ts';
import { ConfirmDialog } from '#ui/confirm-dialog.tsx';
import { EmptyState } from '#ui/empty-state.tsx';
import { LinkTabs } from '#ui/link-tabs.tsx';
import { LoadFailed } from '#ui/load-failed.tsx';
import { useAccount } from '../session/use-account.ts';
import { SiteForm } from './site-form.tsx';
import { SitePage } from './site-page.tsx';
import { useDeleteSite, useEditSite, useSite } from './use-site.ts';

const TABS = ['details', 'studies'] as const;

function Details({ site }: { site: Site }): ReactNode {
  const { may } = useAccount();
  return <SiteForm edit={useEditSite(site)} isCodeFixed={site.isCodeFixed} readOnly={!may(mayEditSites)} />;
}

function Studies({ site }: { site: Site }): ReactNode {
  const { t } = useTranslation('sites');
  const mayOpen = useAccount().may(inAdmin('ADMIN_STUDY:VIEW'));
  if (site.studies.length === 0)
    return <EmptyState icon={IconFlask} title={t('noStudies')} description={t('noStudiesHint')} />;
  return (
    <List listStyleType="none" spacing="xs" size="sm" p={0}>
      {site.studies.map(({ studyId, trialId, trialName }) => (
        <List.Item key={studyId}>
          {mayOpen ? (
            <Anchor component={Link} href={`/admin/studies/edit/${studyId}`} size="sm" fw={600}>
              {trialName}
            </Anchor>
          ) : (
            trialName
          )}
          <Text c="dimmed" size="xs">
            {trialId}
          </Text>
        </List.Item>
      ))}
    </List>
  );
}

function DeleteButton({ site }: { site: Site }): ReactNode {
  const { t } = useTranslation('sites');
  const [, navigate] = useLocation();
  const { ask, dialog } = useDeleteSite(() => navigate('/admin/sites'));
  return (
    <>
      <Button variant="default" leftSection={<IconTrash size={16} aria-hidden />} onClick={() => ask([site.siteId])}>
        {t('delete')}
      </Button>
      <ConfirmDialog {...dialog} title={t('deleteTitle', { name: site.name })} confirmLabel={t('delete')}>
        {t('deleteMessage')}
      </ConfirmDialog>
    </>
  );
}

export default function EditSiteScreen(): ReactNode {
  const { t } = useTranslation('sites');
  const { may } = useAccount();
  const { siteId = '', selectedTab } = useParams();
  const { data: site, error, refetch } = useSite(siteId);
  if (!site)
    return (
      <SitePage title={t('sections.site')}>
        {error ? <LoadFailed error={error} onRetry={refetch} /> : <Skeleton h={420} />}
      </SitePage>
    );
  const current = TABS.find((tab) => tab === selectedTab) ?? 'details';
  return (
    <SitePage
      title={site.name}
      context={site.isVirtual && <Badge>{t('virtual')}</Badge>}
      actions={may(mayDeleteSites) && <DeleteButton site={site} />}
    >
      <LinkTabs
        label={t('sections.site')}
        tabs={TABS.map((tab) => ({
          href: `/admin/sites/edit/${siteId}/${tab}`,
          label: t(`tabs.${tab}`),
          isCurrent: tab === current,
        }))}
      />
      <Box mt="md" key={siteId}>
        {current === 'details' ? <Details site={site} /> : <Studies site={site} />}
      </Box>
    </SitePage>
  );
}
