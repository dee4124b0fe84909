import { Button, Skeleton } from '@mantine/core';
import { IconArrowMerge } from '@tabler/icons-react';
import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { Link, useParams } from 'wouter';
import { EmptyState } from '#ui/empty-state.tsx';
import { LoadFailed } from '#ui/load-failed.tsx';
import { Page } from '#ui/page.tsx';
import { UpLink } from '#ui/up-link.tsx';
import { LockedProfile } from '../participants/unlock/locked-profile.tsx';
import { MergeForm } from './merge-form.tsx';
import { useRecord } from './use-merge.ts';

export default function MergeScreen(): ReactNode {
  const { t } = useTranslation('duplicates');
  const { oneId = '', otherId = '' } = useParams<{ oneId?: string; otherId?: string }>();
  const records = [useRecord(oneId), useRecord(otherId)];

  function content(): ReactNode {
    const failed = records.find(({ error, data }) => error && !data);
    if (failed) return <LoadFailed error={failed.error} onRetry={failed.refetch} />;
    const [kept, other] = records.map(({ data }) => data);
    if (!kept || !other) return <Skeleton h={360} maw={860} />;
    if (kept.participantId === other.participantId) {
      return (
        <EmptyState icon={IconArrowMerge} title={t('merge.alreadyOne')}>
          <Button variant="default" component={Link} href={`/participants/${kept.participantId}`}>
            {t('merge.openRecord')}
          </Button>
        </EmptyState>
      );
    }
    const locked = [kept, other].find(({ redacted }) => redacted);
    if (locked) return <LockedProfile key={locked.participantId} participantId={locked.participantId} />;
    return <MergeForm key={kept.participantId} kept={kept} other={other} />;
  }

  return (
    <Page title={t('merge.title')} lead={<UpLink href="/participants/duplicates">{t('title')}</UpLink>}>
      {content()}
    </Page>
  );
}
