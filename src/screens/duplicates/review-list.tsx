import { Anchor, Button, Group, Paper, Skeleton, Stack, Text } from '@mantine/core';
import { IconUserCheck } from '@tabler/icons-react';
import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { Link } from 'wouter';
import type { DuplicatePair } from '#contract/duplicates.ts';
import { fullName, type Participant } from '#domain/participants/participant.ts';
import { ConfirmDialog } from '#ui/confirm-dialog.tsx';
import { EmptyState } from '#ui/empty-state.tsx';
import { LoadFailed } from '#ui/load-failed.tsx';
import { Pager } from '#ui/pager.tsx';
import { usePageAddress } from '../shared/use-page-address.ts';
import { SideBySide } from './side-by-side.tsx';
import { useReviewList } from './use-duplicates.ts';

const NEAR_CERTAIN = 0.99;

function Heading({ person }: { person: Participant }): ReactNode {
  return (
    <>
      <Anchor component={Link} href={`/participants/${person.participantId}`} size="sm" fw={600}>
        {fullName(person)}
      </Anchor>
      <Text size="xs" c="dimmed">
        {[person.homeSiteName, ...person.trials.map(({ studyName }) => studyName)].filter(Boolean).join(' · ')}
      </Text>
    </>
  );
}

function PairCard({ pair, onDistinct }: { pair: DuplicatePair; onDistinct: (ids: string[]) => void }): ReactNode {
  const { t } = useTranslation('duplicates');
  const { older, newer, score, reasons, agreements } = pair;
  const ids = [older.participantId, newer.participantId];
  return (
    <Paper
      component="article"
      withBorder
      p="sm"
      aria-label={t('pair', { one: fullName(older), other: fullName(newer) })}
    >
      <Stack gap="xs">
        <Group justify="space-between" gap="xs">
          <Text size="sm" fw={600}>
            {t(score >= NEAR_CERTAIN ? 'nearCertain' : 'likely')}
          </Text>
          <Group gap="xs">
            <Button variant="subtle" color="gray" size="xs" onClick={() => onDistinct(ids)}>
              {t('distinct.action')}
            </Button>
            <Button variant="default" size="xs" component={Link} href={`/participants/merge/${ids.join('/')}`}>
              {t('compare')}
            </Button>
          </Group>
        </Group>
        <SideBySide
          headings={[<Heading key="older" person={older} />, <Heading key="newer" person={newer} />]}
          people={[older, newer]}
          reasons={reasons}
          agreements={agreements}
        />
      </Stack>
    </Paper>
  );
}

export function ReviewList(): ReactNode {
  const { t } = useTranslation('duplicates');
  const [page, showPage] = usePageAddress();
  const { list, distinguish } = useReviewList(page);
  const { data } = list;
  if (list.error) return <LoadFailed error={list.error} onRetry={list.refetch} />;
  if (!data) return <Skeleton h={280} maw={860} />;
  if (data.totalElements === 0)
    return <EmptyState icon={IconUserCheck} title={t('empty')} description={t('emptyHint')} />;
  return (
    <Stack maw={860} gap="sm">
      {data.content.map((pair) => (
        <PairCard key={pair.older.participantId + pair.newer.participantId} pair={pair} onDistinct={distinguish.ask} />
      ))}
      <Pager page={page} size={data.size} total={data.totalElements} onPage={showPage} />
      <ConfirmDialog {...distinguish.dialog} title={t('distinct.title')} confirmLabel={t('distinct.action')} isHarmless>
        {t('distinct.message')}
      </ConfirmDialog>
    </Stack>
  );
}
