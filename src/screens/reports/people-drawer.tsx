import { Alert, Anchor, Drawer, Skeleton, Stack, Text } from '@mantine/core';
import { useState, type ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { Link } from 'wouter';
import type { Counted } from '#contract/reports.ts';
import { LoadFailed } from '#ui/load-failed.tsx';
import { Pager } from '#ui/pager.tsx';
import { cardLink } from '../boards/card-link.ts';
import { lockedName } from '../participants/shown-name.ts';
import { useAccount } from '../session/use-account.ts';
import { useFocusReturn } from '../shared/use-focus-return.ts';
import type { OpenedCell } from './report-table.tsx';
import { useCounted, type ReportView } from './use-report.ts';

const PAGE_SIZE = 15;

function Person({ person: { name, detail, place, participantId, card } }: { person: Counted }): ReactNode {
  const { grants } = useAccount();
  const href = card ? cardLink(grants, card, card.isEnrolled) : participantId && `/participants/${participantId}`;
  const shown = name ?? lockedName(participantId ?? '', detail);
  return (
    <li style={{ listStyle: 'none', overflowWrap: 'anywhere' }}>
      {href ? (
        <Anchor component={Link} href={href} fw={500}>
          {shown}
        </Anchor>
      ) : (
        <Text fw={500}>{shown}</Text>
      )}
      <Text size="xs" c="dimmed">
        {[detail, place].filter(Boolean).join(' · ')}
      </Text>
    </li>
  );
}

export function PeopleDrawer({
  view,
  opened,
  onClose,
}: {
  view: ReportView;
  opened: OpenedCell;
  onClose: () => void;
}): ReactNode {
  const { t } = useTranslation('reports');
  const [page, setPage] = useState(0);
  const { title, count, ...cell } = opened;
  const { data, error, refetch } = useCounted(view, cell, { page, size: PAGE_SIZE });
  useFocusReturn();
  return (
    <Drawer opened position="right" size={440} title={`${title} (${count})`} onClose={onClose}>
      {error && <LoadFailed error={error} onRetry={refetch} />}
      {!data && !error && <Skeleton h={240} />}
      {data && (
        <Stack gap="sm">
          {data.totalElements < count && (
            <Alert color="gray" role="note" py="xs">
              {t('notListed', { count: count - data.totalElements })}
            </Alert>
          )}
          <Stack component="ul" gap="xs" m={0} p={0}>
            {data.content.map((person, index) => (
              // oxlint-disable-next-line react/no-array-index-key -- One person can be counted for several things.
              <Person key={index} person={person} />
            ))}
          </Stack>
          {data.totalElements > PAGE_SIZE && (
            <Pager page={page} size={PAGE_SIZE} total={data.totalElements} onPage={setPage} />
          )}
        </Stack>
      )}
    </Drawer>
  );
}
