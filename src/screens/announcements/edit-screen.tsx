import { Button, Skeleton, Stack, Text } from '@mantine/core';
import { IconEye, IconMail, IconTrash } from '@tabler/icons-react';
import type { ComponentProps, ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { Link, useParams } from 'wouter';
import type { Announcement } from '#contract/announcements.ts';
import { announcementAddress, announcementsAddress, NEW_ANNOUNCEMENT } from '#domain/dashboards/addresses.ts';
import { MAY_ANNOUNCE, MAY_SEE_DASHBOARD, ruleAt } from '#domain/dashboards/rights.ts';
import { ConfirmDialog } from '#ui/confirm-dialog.tsx';
import { LoadFailed } from '#ui/load-failed.tsx';
import { Page } from '#ui/page.tsx';
import { UpLink } from '#ui/up-link.tsx';
import { useAccount } from '../session/use-account.ts';
import { AnnouncementForm } from './announcement-form.tsx';
import { EmailCounts, StateBadge } from './labels.tsx';
import { useAnnouncementStudies } from './use-announcement-list.ts';
import { useAnnouncement, useAnnouncementActs, useAnnouncementEdit } from './use-announcement.ts';

interface Place {
  studyId: string | undefined;
}

function Frame({ studyId, ...page }: Place & Omit<ComponentProps<typeof Page>, 'lead'>): ReactNode {
  const { t } = useTranslation(['announcements', 'common']);
  const study = useAnnouncementStudies().find((one) => one.studyId === studyId);
  const audience = studyId ? study?.trialName : t('common:wholeOrganisation');
  return (
    <Page
      {...page}
      lead={<UpLink href={announcementsAddress(studyId)}>{[t('title'), audience].filter(Boolean).join(' · ')}</UpLink>}
    />
  );
}

function NewAnnouncement({ studyId }: Place): ReactNode {
  const { t } = useTranslation('announcements');
  const { may } = useAccount();
  return (
    <Frame studyId={studyId} title={t('new')}>
      <AnnouncementForm edit={useAnnouncementEdit(studyId)} readOnly={!may(MAY_ANNOUNCE)} />
    </Frame>
  );
}

function Editor({ studyId, announcement }: Place & { announcement: Announcement }): ReactNode {
  const { t } = useTranslation('announcements');
  const { may } = useAccount();
  const edit = useAnnouncementEdit(studyId, announcement);
  const { email, remove } = useAnnouncementActs(studyId, announcement);
  const { id, title, published, emailCounts } = announcement;
  const mayWrite = may(MAY_ANNOUNCE);
  const obstacle = !email.isPossible
    ? 'needsPublishing'
    : emailCounts.remaining === 0
      ? 'done'
      : edit.isEdited && 'needsSaving';
  return (
    <Frame
      studyId={studyId}
      title={title}
      context={<StateBadge published={published} />}
      actions={
        <>
          {published && may(ruleAt(MAY_SEE_DASHBOARD, studyId), { studyId }) && (
            <Button
              component={Link}
              href={announcementAddress(studyId, id)}
              variant="default"
              leftSection={<IconEye size={16} aria-hidden />}
            >
              {t('view')}
            </Button>
          )}
          {mayWrite && remove.isPossible && (
            <Button
              variant="default"
              leftSection={<IconTrash size={16} aria-hidden />}
              onClick={() => remove.ask([id])}
            >
              {t('delete')}
            </Button>
          )}
        </>
      }
    >
      <AnnouncementForm edit={edit} readOnly={!mayWrite}>
        <Stack gap={4} align="flex-start">
          <Text size="sm" fw={600}>
            {t('email.title')}
          </Text>
          <Text size="sm" component="output">
            <EmailCounts emailCounts={emailCounts} />
          </Text>
          <Text size="xs" c="dimmed">
            {t(obstacle ? `email.${obstacle}` : 'email.hint')} {emailCounts.outbox > 0 && t('email.outboxHint')}
          </Text>
          {mayWrite && !obstacle && (
            <Button
              mt={4}
              variant="default"
              leftSection={<IconMail size={16} aria-hidden />}
              onClick={() => email.ask([id])}
            >
              {t('email.send', { count: emailCounts.remaining })}
            </Button>
          )}
        </Stack>
      </AnnouncementForm>
      <ConfirmDialog
        {...email.dialog}
        isHarmless
        title={t('email.question', { title })}
        confirmLabel={t('email.confirm')}
      >
        {t('email.warning')}
      </ConfirmDialog>
      <ConfirmDialog {...remove.dialog} title={t('deleteTitle', { title })} confirmLabel={t('delete')}>
        {t('deleteMessage')}
      </ConfirmDialog>
    </Frame>
  );
}

function StoredAnnouncement({ studyId, announcementId }: Place & { announcementId: string }): ReactNode {
  const { t } = useTranslation('announcements');
  const { data, error, refetch } = useAnnouncement(studyId, announcementId);
  if (data) return <Editor studyId={studyId} announcement={data} />;
  return (
    <Frame studyId={studyId} title={t('one')}>
      {error ? <LoadFailed error={error} onRetry={refetch} /> : <Skeleton h={420} />}
    </Frame>
  );
}

export default function EditAnnouncementScreen(): ReactNode {
  const { studyId, announcementId = '' } = useParams();
  if (announcementId === NEW_ANNOUNCEMENT) return <NewAnnouncement key={studyId} studyId={studyId} />;
  return <StoredAnnouncement key={announcementId} studyId={studyId} announcementId={announcementId} />;
}
