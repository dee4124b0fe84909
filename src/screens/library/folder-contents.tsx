import { Button, Group, Paper, Text } from '@mantine/core';
import { IconFolderOff, IconFolderOpen, IconSearch, IconStar } from '@tabler/icons-react';
import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import type { LibraryItem } from '#contract/library.ts';
import { ROOT } from '#domain/library/rules.ts';
import { dateIn } from '#domain/platform/calendar-date.ts';
import { failureOf } from '#domain/platform/failure.ts';
import { describeFailure } from '#i18n/describe-failure.ts';
import { DataTable, type Column } from '#ui/data-table.tsx';
import { EmptyState } from '#ui/empty-state.tsx';
import { LoadFailed } from '#ui/load-failed.tsx';
import { Pager } from '#ui/pager.tsx';
import { fileSize } from '../files/file-size.ts';
import { useAccount } from '../session/use-account.ts';
import { ItemMenu, type ItemCommands } from './item-menu.tsx';
import { ItemName } from './item-name.tsx';
import { ItemPicture } from './item-picture.tsx';
import classes from './library.module.css';
import { PAGE_SIZE, type LibraryModel } from './use-library.ts';

function Nothing({ library: { view, search, mayEdit } }: { library: LibraryModel }): ReactNode {
  const { t } = useTranslation('library');
  if (search) return <EmptyState icon={IconSearch} title={t('notFound')} description={t('notFoundHint')} />;
  if (view.favourites)
    return <EmptyState icon={IconStar} title={t('noFavourites')} description={t('noFavouritesHint')} />;
  const hint = mayEdit ? t(view.path === ROOT ? 'emptyRootHint' : 'emptyHint') : undefined;
  return <EmptyState icon={IconFolderOpen} title={t('empty')} description={hint} />;
}

function ItemTable({ items, ...commands }: ItemCommands & { items: LibraryItem[] | undefined }): ReactNode {
  const { t } = useTranslation('library');
  const { t: files } = useTranslation('files');
  const { timeZone } = useAccount();
  const { library } = commands;
  const { sort } = library.view;
  const modified = (item: LibraryItem): string => {
    const [year, month, day] = dateIn(timeZone, new Date(item.modifiedAt)).split('-');
    return files('date', { year, month, day });
  };
  const columns: Column<LibraryItem, 'rank' | 'name' | 'size' | 'modifiedAt' | 'dateAdded'>[] = [
    { title: t('columns.type'), width: '10%', sortsBy: 'rank', cell: (item) => <ItemPicture item={item} /> },
    {
      title: t('columns.name'),
      width: '40%',
      sortsBy: 'name',
      cell: (item) => (
        <Group justify="space-between" wrap="nowrap" gap="xs">
          <ItemName library={library} item={item} />
          <ItemMenu item={item} {...commands} />
        </Group>
      ),
    },
    {
      title: t('columns.size'),
      width: '25%',
      sortsBy: 'size',
      visibleFrom: 'xs',
      cell: ({ size, linkURL }) => !linkURL && fileSize(size, files),
    },
    { title: t('columns.modified'), width: '25%', sortsBy: 'modifiedAt', visibleFrom: 'xs', cell: modified },
  ];
  return (
    <DataTable
      label={t('contents')}
      columns={columns}
      rows={items}
      idOf={({ id }) => id}
      skeletonRows={5}
      isRefreshing={library.list.isPlaceholderData}
      sort={sort}
      // A third click on a heading goes back to no order of one's own.
      onSort={(next) => library.show({ page: 0, sort: next === sort?.replace(',desc', ',asc') ? undefined : next })}
    />
  );
}

function ItemGrid({ items, ...commands }: ItemCommands & { items: LibraryItem[] }): ReactNode {
  const { t } = useTranslation('library');
  const { t: files } = useTranslation('files');
  return (
    <ul className={classes.grid} aria-label={t('contents')}>
      {items.map((item) => (
        <Paper component="li" key={item.id} withBorder p={8}>
          <div className={classes.picture}>
            <ItemPicture item={item} isLarge />
          </div>
          <ItemName library={commands.library} item={item} />
          <Group justify="space-between" wrap="nowrap">
            <Text size="xs" c="dimmed">
              {item.linkURL ? t('types.link') : fileSize(item.size, files)}
            </Text>
            <ItemMenu item={item} {...commands} />
          </Group>
        </Paper>
      ))}
    </ul>
  );
}

export function FolderContents(commands: ItemCommands): ReactNode {
  const { t } = useTranslation('library');
  const { library } = commands;
  const { list, view } = library;
  if (list.error && failureOf(list.error).code === 'FolderNotFound') {
    return (
      <EmptyState icon={IconFolderOff} title={describeFailure(failureOf(list.error))}>
        <Button variant="default" onClick={() => library.openFolder(ROOT)}>
          {t('goHome')}
        </Button>
      </EmptyState>
    );
  }
  if (list.error) return <LoadFailed error={list.error} onRetry={library.refresh} />;
  const items = list.data?.content;
  const total = list.data?.totalElements ?? 0;
  if (items && total === 0) return <Nothing library={library} />;
  return (
    <>
      {items && view.mode === 'grid' ? (
        <ItemGrid items={items} {...commands} />
      ) : (
        <ItemTable items={items} {...commands} />
      )}
      {total > PAGE_SIZE && (
        <Pager page={view.page} size={PAGE_SIZE} total={total} onPage={(page) => library.show({ page })} />
      )}
    </>
  );
}
