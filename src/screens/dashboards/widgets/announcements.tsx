import { Anchor, Box, Group, Image, Text } from '@mantine/core';
import { useState, type ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { Link } from 'wouter';
import { announcementAddress, announcementsAddress } from '#domain/dashboards/addresses.ts';
import { MAY_ANNOUNCE } from '#domain/dashboards/rights.ts';
import { Pager } from '#ui/pager.tsx';
import { Byline } from '../../announcements/byline.tsx';
import { usePublishedList } from '../../announcements/use-published.ts';
import { useAccount } from '../../session/use-account.ts';
import type { WidgetProps } from '../use-dashboard.ts';
import { Awaited, Nothing, WidgetCard } from './widget-card.tsx';
import classes from './widgets.module.css';

const SIZE = 5;

export function AnnouncementsWidget({ studyId }: WidgetProps): ReactNode {
  const { t } = useTranslation('dashboards');
  const { may } = useAccount();
  const [page, setPage] = useState(0);
  const query = usePublishedList(studyId, { page, size: SIZE });
  const total = query.data?.totalElements;
  return (
    <WidgetCard
      type="announcements"
      link={
        may(MAY_ANNOUNCE) && (
          <Anchor component={Link} href={announcementsAddress(studyId)} size="sm">
            {t('manage')}
          </Anchor>
        )
      }
    >
      {total === undefined && <Awaited query={query} />}
      {total === 0 && <Nothing>{t('noAnnouncements')}</Nothing>}
      <ul className={classes.list}>
        {query.data?.content.map((announcement) => (
          <Group component="li" key={announcement.id} gap="sm" wrap="nowrap" align="flex-start">
            <Box flex={1} miw={0}>
              <Anchor
                component={Link}
                href={announcementAddress(studyId, announcement.id)}
                size="sm"
                fw={600}
                className={classes.wholeRow}
              >
                {announcement.title}
              </Anchor>
              <Text size="sm" lineClamp={2} mb={2}>
                {announcement.excerpt}
              </Text>
              <Byline announcement={announcement} />
            </Box>
            {announcement.imageUrl && (
              <Image src={announcement.imageUrl} alt="" w={72} h={72} radius="md" flex="none" />
            )}
          </Group>
        ))}
      </ul>
      {total !== undefined && total > SIZE && <Pager page={page} size={SIZE} total={total} onPage={setPage} />}
    </WidgetCard>
  );
}
