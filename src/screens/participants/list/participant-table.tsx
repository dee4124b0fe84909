import { Anchor, Badge, Group, Text } from '@mantine/core';
import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { Link } from 'wouter';
import { standingOf } from '#domain/boards/conduct.ts';
import { formatPhone } from '#domain/participants/format-phone.ts';
import type { Participant } from '#domain/participants/participant.ts';
import { dateIn } from '#domain/platform/calendar-date.ts';
import { DataTable, type Column } from '#ui/data-table.tsx';
import { useAccount } from '../../session/use-account.ts';
import { ParticipantBadges } from '../participant-badges.tsx';
import { useProfileLink } from '../profile/use-open-profile.ts';
import type { ListView } from './use-list-view.ts';
import { shownName } from '../shown-name.ts';

interface ParticipantTableProps {
  view: ListView;
  rows: Participant[] | undefined;
  isRefreshing: boolean;
  selectedIds: string[];
  onSelect: (ids: string[]) => void;
}

const plain = (text: string | null): ReactNode => (
  <Text size="sm" truncate title={text ?? undefined} c={text ? undefined : 'dimmed'}>
    {text || '-'}
  </Text>
);

export function ParticipantTable({
  view,
  rows,
  isRefreshing,
  selectedIds,
  onSelect,
}: ParticipantTableProps): ReactNode {
  const { t } = useTranslation(['participants', 'boards']);
  const { timeZone } = useAccount();
  const profileLink = useProfileLink();
  const columns: Column<Participant, 'lastName' | 'firstName' | 'dob' | 'dateAdded'>[] = [
    {
      title: t('list.name'),
      sortsBy: 'lastName',
      cell: (participant) => (
        <Group gap={6} style={{ rowGap: 0 }}>
          <Anchor
            component={Link}
            {...profileLink(participant.participantId)}
            size="sm"
            fw={550}
            c="inherit"
            py={2}
            lineClamp={2}
            title={shownName(participant)}
          >
            {shownName(participant)}
          </Anchor>
          <ParticipantBadges participant={participant} />
        </Group>
      ),
    },
    { title: t('fields.dob'), sortsBy: 'dob', width: 164, cell: ({ dob, age }) => plain(dob && `${dob} (${age})`) },
    {
      title: t('fields.primaryMobile'),
      width: 140,
      visibleFrom: 'xs',
      cell: ({ primaryMobile }) => plain(primaryMobile && formatPhone(primaryMobile)),
    },
    { title: t('fields.email'), width: '15%', visibleFrom: 'lg', cell: ({ email }) => plain(email) },
    {
      title: t('studies'),
      width: '18%',
      visibleFrom: 'md',
      cell: ({ trials }) => (
        <Group gap={4}>
          {trials.length === 0 && plain(null)}
          {trials.map(({ cardId, studyName, ...trial }) => (
            <Badge key={cardId} variant="default" title={`${studyName} · ${t(`boards:stage.${standingOf(trial)}`)}`}>
              {studyName} · {t(`boards:stage.${standingOf(trial)}`)}
            </Badge>
          ))}
        </Group>
      ),
    },
    { title: t('homeSite'), width: 116, visibleFrom: 'xl', cell: ({ homeSiteName }) => plain(homeSiteName) },
    {
      title: t('dateAdded'),
      sortsBy: 'dateAdded',
      width: 124,
      visibleFrom: 'md',
      cell: ({ dateAdded }) => plain(dateIn(timeZone, new Date(dateAdded))),
    },
  ];
  return (
    <DataTable
      label={t('title')}
      columns={columns}
      rows={rows}
      idOf={({ participantId }) => participantId}
      skeletonRows={Math.min(view.query.size, 15)}
      isRefreshing={isRefreshing}
      sort={view.query.sort}
      onSort={(sort) => view.change({ sort })}
      selection={{ ids: selectedIds, onChange: onSelect, nameOf: shownName }}
    />
  );
}
