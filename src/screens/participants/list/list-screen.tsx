import { Button, CloseButton, Group, Pill, TextInput } from '@mantine/core';
import { useDisclosure } from '@mantine/hooks';
import { IconDownload, IconPlus, IconSearch, IconUpload, IconUsers } from '@tabler/icons-react';
import { lazy, Suspense, useState, type ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { Link } from 'wouter';
import { MAX_SEARCH_LENGTH } from '#domain/participants/limits.ts';
import { EmptyState } from '#ui/empty-state.tsx';
import { LoadFailed } from '#ui/load-failed.tsx';
import { Page } from '#ui/page.tsx';
import { ListPager } from '#ui/pager.tsx';
import { useParticipantRights } from '../use-participant-rights.ts';
import { BulkActions } from './bulk-actions.tsx';
import { Filters } from './filters.tsx';
import { ParticipantTable } from './participant-table.tsx';
import { RecentParticipants } from './recent-participants.tsx';
import { useListView, type ListView } from './use-list-view.ts';
import { useExport, useParticipantList } from './use-participant-list.ts';
import { shownName } from '../shown-name.ts';

const AddParticipantDialog = lazy(() => import('../add-participant-dialog.tsx'));

function Nobody({ view, onAdd }: { view: ListView; onAdd?: () => void }): ReactNode {
  const { t } = useTranslation('participants');
  if (view.filterCount > 0 || view.query.search) {
    return (
      <EmptyState icon={IconSearch} title={t('list.noMatch')} description={t('list.noMatchHint')}>
        <Button variant="default" onClick={view.clear}>
          {t('list.showAll')}
        </Button>
      </EmptyState>
    );
  }
  return (
    <EmptyState icon={IconUsers} title={t('list.empty')} description={t('list.emptyHint')}>
      {onAdd && (
        <Button variant="default" onClick={onAdd}>
          {t('list.addFirst')}
        </Button>
      )}
    </EmptyState>
  );
}

function Toolbar({ view, children }: { view: ListView; children: ReactNode }): ReactNode {
  const { t } = useTranslation('participants');
  return (
    <Group gap="xs">
      <TextInput
        aria-label={t('list.search')}
        placeholder={t('list.searchHint')}
        leftSection={<IconSearch size={16} aria-hidden />}
        rightSection={
          view.search && <CloseButton size="sm" aria-label={t('list.clearSearch')} onClick={() => view.setSearch('')} />
        }
        autoComplete="off"
        maxLength={MAX_SEARCH_LENGTH}
        flex="1 1 200px"
        maw={380}
        value={view.search}
        onChange={({ currentTarget }) => view.setSearch(currentTarget.value)}
      />
      <Filters view={view} />
      {view.query.importBatchId && <Pill>{t('filters.fromImport')}</Pill>}
      {view.filterCount > 0 && (
        <Button variant="subtle" color="gray" onClick={view.clear}>
          {t('filters.clear')}
        </Button>
      )}
      {children}
    </Group>
  );
}

export default function ParticipantListScreen(): ReactNode {
  const { t } = useTranslation('participants');
  const { mayEdit, mayMerge } = useParticipantRights();
  const view = useListView();
  const { data, error, isPlaceholderData, refetch } = useParticipantList(view.query);
  const { isExporting, exportCsv } = useExport();
  const [isAdding, adding] = useDisclosure();
  // With names, because a selection outlives the page of rows that it was made on.
  const [selected, setSelected] = useState<ReadonlyMap<string, string>>(new Map());
  const select = (ids: string[]): void => {
    const names = new Map([
      ...selected,
      ...(data?.content ?? []).map((row) => [row.participantId, shownName(row)] as const),
    ]);
    setSelected(new Map(ids.map((id) => [id, names.get(id) ?? ''])));
  };
  const actions = (
    <>
      {mayMerge && (
        <Button component={Link} href="/participants/duplicates" variant="default">
          {t('list.duplicates')}
        </Button>
      )}
      <Button
        variant="default"
        leftSection={<IconDownload size={16} aria-hidden />}
        loading={isExporting}
        disabled={!data?.totalElements}
        onClick={() =>
          exportCsv(selected.size > 0 ? { participantIds: [...selected.keys()], sort: view.query.sort } : view.query)
        }
      >
        {t(selected.size > 0 ? 'list.exportSelected' : 'list.export')}
      </Button>
      {mayEdit && (
        <>
          <Button
            component={Link}
            href="/participants/import"
            variant="default"
            leftSection={<IconUpload size={16} aria-hidden />}
          >
            {t('list.import')}
          </Button>
          <Button leftSection={<IconPlus size={16} aria-hidden />} onClick={adding.open}>
            {t('add')}
          </Button>
        </>
      )}
    </>
  );
  return (
    <Page title={t('title')} actions={actions}>
      <Toolbar view={view}>
        <BulkActions selected={selected} onSelect={select} />
      </Toolbar>
      <RecentParticipants />
      {error ? (
        <LoadFailed error={error} onRetry={refetch} />
      ) : data?.totalElements === 0 ? (
        <Nobody view={view} onAdd={mayEdit ? adding.open : undefined} />
      ) : (
        <>
          <ParticipantTable
            view={view}
            rows={data?.content}
            isRefreshing={isPlaceholderData}
            selectedIds={[...selected.keys()]}
            onSelect={select}
          />
          {data && <ListPager query={view.query} total={data.totalElements} onChange={view.change} />}
        </>
      )}
      <Suspense>{isAdding && <AddParticipantDialog onClose={adding.close} />}</Suspense>
    </Page>
  );
}
