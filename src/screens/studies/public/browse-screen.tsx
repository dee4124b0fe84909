import { Anchor, Card, Image, SimpleGrid, Stack, Text, Title } from '@mantine/core';
import { useDebouncedValue } from '@mantine/hooks';
import { IconSearch } from '@tabler/icons-react';
import { useState, type ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { Link, useParams } from 'wouter';
import type { OutputOf } from '#contract/endpoint.ts';
import type { browseStudies } from '#contract/public-studies.ts';
import { mediaAddress } from '#domain/files/media.ts';
import { publicStudyPath } from '#domain/studies/addresses.ts';
import { MAX_SEARCH_LENGTH } from '#domain/studies/limits.ts';
import { stateOf } from '#domain/studies/status.ts';
import { EmptyState } from '#ui/empty-state.tsx';
import { Pager } from '#ui/pager.tsx';
import { SearchBox } from '#ui/search-box.tsx';
import { StateBadge } from '../labels.tsx';
import { describeAges } from './describe-ages.ts';
import { PendingPage, PublicFrame } from './public-frame.tsx';
import { usePublicStudies } from './use-public-studies.ts';

const SEARCH_AFTER_MS = 300;

function StudyCard({ study }: { study: OutputOf<typeof browseStudies>['content'][number] }): ReactNode {
  const { t } = useTranslation('studies');
  const facts = [
    study.medicalCondition.map(({ displayName }) => displayName).join(', '),
    describeAges(t, study),
    study.siteNames.join(', '),
  ];
  return (
    <Card component="article" withBorder style={{ overflowWrap: 'anywhere' }}>
      {study.image && (
        <Card.Section mb="sm">
          <Image src={mediaAddress(study.image)} alt="" h={140} loading="lazy" />
        </Card.Section>
      )}
      <Stack gap="xs" align="flex-start" flex={1}>
        <StateBadge state={stateOf({ status: study.status, archived: false })} />
        <Title order={2} fz="md" lineClamp={4}>
          <Anchor component={Link} href={publicStudyPath(study.studyId)} inherit>
            {[...new Set([study.trialName, study.trialFullName])].filter(Boolean).join(' · ')}
          </Anchor>
        </Title>
        <Text lineClamp={3}>{study.introduction}</Text>
        <Text size="xs" c="dimmed" mt="auto" lineClamp={3}>
          {facts.filter(Boolean).join(' · ')}
        </Text>
      </Stack>
    </Card>
  );
}

export default function BrowseStudiesScreen(): ReactNode {
  const { t } = useTranslation('studies');
  // What a visitor searches for may be their own illness, so it stays out of the page's address and their history.
  const [view, setView] = useState({ search: '', page: 0 });
  const [search] = useDebouncedValue(view.search, SEARCH_AFTER_MS);
  const { data, error, refetch } = usePublicStudies(useParams<{ customUrl: string }>().customUrl, search, view.page);
  if (!data) return <PendingPage error={error} onRetry={refetch} />;
  return (
    <PublicFrame organisation={data.organisation} title={t('public.browse')}>
      <SearchBox
        size="md"
        aria-label={t('list.search')}
        placeholder={t('public.searchHint')}
        maxLength={MAX_SEARCH_LENGTH}
        value={view.search}
        onChange={(text) => setView({ search: text, page: 0 })}
      />
      {data.totalElements === 0 ? (
        <EmptyState icon={IconSearch} title={t(search ? 'list.noMatch' : 'public.none')} />
      ) : (
        <>
          <SimpleGrid cols={{ base: 1, sm: 2 }}>
            {data.content.map((study) => (
              <StudyCard key={study.studyId} study={study} />
            ))}
          </SimpleGrid>
          <Pager
            page={view.page}
            size={data.size}
            total={data.totalElements}
            onPage={(page) => setView({ ...view, page })}
          />
        </>
      )}
    </PublicFrame>
  );
}
