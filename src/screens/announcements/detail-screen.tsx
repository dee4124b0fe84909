import { Box, Button, Image, Skeleton, Stack } from '@mantine/core';
import { IconPencil } from '@tabler/icons-react';
import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { Link, useParams } from 'wouter';
import { announcementEditorAddress, dashboardAddress } from '#domain/dashboards/addresses.ts';
import { MAY_ANNOUNCE } from '#domain/dashboards/rights.ts';
import { LoadFailed } from '#ui/load-failed.tsx';
import { Page } from '#ui/page.tsx';
import { UpLink } from '#ui/up-link.tsx';
import { useAccount } from '../session/use-account.ts';
import { useMyStudies } from '../shared/use-my-studies.ts';
import classes from './announcements.module.css';
import { Byline } from './byline.tsx';
import { usePublished } from './use-published.ts';

export default function AnnouncementScreen(): ReactNode {
  const { t } = useTranslation(['announcements', 'dashboards']);
  const { may } = useAccount();
  const { studyId, announcementId = '' } = useParams();
  const study = useMyStudies().find((one) => one.studyId === studyId);
  const { data, error, refetch } = usePublished(studyId, announcementId);
  // One that has been unpublished since is still in the cache.
  const announcement = error ? undefined : data;
  return (
    <Box maw={820} mx="auto">
      <Page
        title={announcement?.title ?? t('one')}
        lead={
          <UpLink href={dashboardAddress(studyId)}>
            {[t('dashboards:title'), study?.trialName].filter(Boolean).join(' · ')}
          </UpLink>
        }
        actions={
          announcement &&
          may(MAY_ANNOUNCE) && (
            <Button
              component={Link}
              href={announcementEditorAddress(studyId, announcementId)}
              variant="default"
              leftSection={<IconPencil size={16} aria-hidden />}
              data-not-printed
            >
              {t('edit')}
            </Button>
          )
        }
      >
        {!announcement && (error ? <LoadFailed error={error} onRetry={refetch} /> : <Skeleton h={320} />)}
        {announcement && (
          <Stack component="article">
            <Byline announcement={announcement} />
            {announcement.imageUrl && (
              <Image
                src={announcement.imageUrl}
                alt=""
                mah={280}
                w="fit-content"
                maw="100%"
                fit="contain"
                radius="md"
              />
            )}
            {/* oxlint-disable-next-line react/no-danger -- The server stores nothing but sanitised HTML. */}
            <div className={classes.prose} dangerouslySetInnerHTML={{ __html: announcement.content }} />
          </Stack>
        )}
      </Page>
    </Box>
  );
}
