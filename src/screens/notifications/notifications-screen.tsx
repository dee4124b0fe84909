import { Badge, Button, Group, NativeSelect } from '@mantine/core';
import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { Link, useLocation, useParams } from 'wouter';
import type { Tally } from '#contract/notification-counts.ts';
import { inStudy } from '#domain/access/permissions.ts';
import { notificationsAddress } from '#domain/notifications/addresses.ts';
import type { Category } from '#domain/notifications/notification.ts';
import { LinkTabs } from '#ui/link-tabs.tsx';
import { Page } from '#ui/page.tsx';
import { useAccount } from '../session/use-account.ts';
import { NotAuthorised, NotFound } from '../shell/notices.tsx';
import { DigestButton } from './digest-button.tsx';
import { Inbox } from './inbox.tsx';
import { ItemsToSign } from './items-to-sign.tsx';
import { useNotificationSummary } from './use-counts.ts';

const TABS = ['all', 'participants', 'visits', 'forms', 'to-sign'] as const;
type Tab = (typeof TABS)[number];
const CATEGORY_IN: Partial<Record<Tab, Category>> = {
  participants: 'NEW_PARTICIPANT',
  visits: 'PARTICIPANT_REQUESTED_VISIT',
  forms: 'FORM_ALERT',
};

function countIn(tab: Tab, tally: Tally | undefined): number {
  if (tab === 'to-sign') return tally?.toSign ?? 0;
  return (tab === 'all' ? tally : tally?.categories.find(({ category }) => category === CATEGORY_IN[tab]))?.unread ?? 0;
}

export default function NotificationsScreen(): ReactNode {
  const { t } = useTranslation('notifications');
  const { may } = useAccount();
  const [, navigate] = useLocation();
  const { studyId, tab: asked = 'all' } = useParams<{ studyId?: string; tab?: string }>();
  const { data: summary } = useNotificationSummary();
  const tab = TABS.find((one) => one === asked || CATEGORY_IN[one] === asked);
  if (!tab) return <NotFound />;
  if (studyId && !may(inStudy('NOTIFICATIONS:VIEW'), { studyId })) return <NotAuthorised />;
  const studies = summary?.studies ?? [];
  const tally = studyId ? studies.find((study) => study.studyId === studyId) : summary;
  const waiting = studyId || studies.length < 2 ? [] : studies.filter((study) => countIn(tab, study) > 0);
  return (
    <Page
      title={t('title')}
      context={
        <NativeSelect
          aria-label={t('study')}
          maw={240}
          data={[
            { value: '', label: t('allStudies') },
            ...studies.map((study) => ({ value: study.studyId, label: study.studyName })),
          ]}
          value={studyId ?? ''}
          onChange={({ target }) => navigate(notificationsAddress(target.value, tab))}
        />
      }
      actions={<DigestButton />}
    >
      <LinkTabs
        label={t('tabs.label')}
        tabs={TABS.filter((one) => one !== 'to-sign' || one === tab || typeof tally?.toSign === 'number').map(
          (one) => ({
            href: notificationsAddress(studyId, one),
            label: [t(`tabs.${one}`), countIn(one, tally)].filter(Boolean).join(' · '),
            isCurrent: one === tab,
          }),
        )}
      />
      {waiting.length > 0 && (
        <Group component="nav" gap={6} aria-label={t('summary')}>
          {waiting.map((study) => (
            <Button
              key={study.studyId}
              component={Link}
              href={notificationsAddress(study.studyId, tab)}
              variant="default"
              size="xs"
              radius="xl"
              maw="100%"
              rightSection={
                <Badge color="blue" component="span">
                  {countIn(tab, study)}
                </Badge>
              }
            >
              {study.studyName}
            </Button>
          ))}
        </Group>
      )}
      {tab === 'to-sign' ? (
        <ItemsToSign studyId={studyId} />
      ) : (
        <Inbox
          key={`${studyId} ${tab}`}
          studyId={studyId}
          category={CATEGORY_IN[tab]}
          hasUnread={countIn(tab, tally) > 0}
        />
      )}
    </Page>
  );
}
