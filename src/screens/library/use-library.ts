import { useDebouncedValue } from '@mantine/hooks';
import { useMutation, useQuery, type UseQueryResult } from '@tanstack/react-query';
import { useState } from 'react';
import { useTranslation } from 'react-i18next';
import { useSearchParams } from 'wouter';
import { librarySort, type LibraryItem, type LibraryList, type LibraryQuery } from '#contract/library.ts';
import { LIBRARY_RIGHTS, pathOf, ROOT, segmentsOf, type Shelf } from '#domain/library/rules.ts';
import { failureOf } from '#domain/platform/failure.ts';
import { pagingFields } from '#domain/platform/paging.ts';
import { describeFailure } from '#i18n/describe-failure.ts';
import { deleteItem, libraryQuery, refreshLibrary, setFavourite } from '#services/library.ts';
import { toastError, toastSuccess } from '#ui/toasts.ts';
import { useAccount } from '../session/use-account.ts';
import { useConfirmAction, type ConfirmAction } from '../shared/use-confirm-action.ts';
import { useMyStudies } from '../shared/use-my-studies.ts';
import { useLeaveEmptyPage } from '../shared/use-page-address.ts';

export const PAGE_SIZE = 100;
const MAX_TOP_FOLDERS = 1000;
const SEARCH_DELAY_MS = 200;

/** What the address holds. */
interface View {
  path: string;
  mode: 'list' | 'grid';
  fileId: string | undefined;
  sort: LibraryQuery['sort'] | undefined;
  page: number;
  favourites: boolean;
}

export interface LibraryModel {
  shelf: Shelf;
  view: View;
  show: (changes: Partial<View>) => void;
  openFolder: (path: string) => void;
  search: string;
  setSearch: (text: string) => void;
  /** The list shows matches from every folder, rather than one folder. */
  isSearching: boolean;
  tree: UseQueryResult<LibraryList>;
  list: UseQueryResult<LibraryList>;
  refresh: () => void;
  mayEdit: boolean;
  mayDelete: boolean;
  toggleFavourite: (item: LibraryItem) => void;
  /** Its subject is the item's id, its name, and "folder" or "file". */
  deletion: ConfirmAction;
}

function useView(): Pick<LibraryModel, 'view' | 'show'> {
  const [address, setAddress] = useSearchParams();
  const view: View = {
    path: pathOf(segmentsOf(address.get('path') ?? ROOT)),
    mode: address.get('mode') === 'grid' ? 'grid' : 'list',
    fileId: address.get('fileId') ?? undefined,
    sort: librarySort.safeParse(address.get('sort')).data,
    page: pagingFields.page.safeParse(address.get('page')).data ?? 0,
    favourites: address.get('favourites') === 'true',
  };
  const show = (changes: Partial<View>): void => {
    const next = Object.entries({ perameter: address.get('perameter'), ...view, ...changes }).filter(
      ([, value]) => value,
    );
    setAddress(Object.fromEntries(next.map(([name, value]) => [name, String(value)])), {
      replace: changes.path === undefined,
    });
  };
  return { view, show };
}

export function useLibrary(shelf: Shelf): LibraryModel {
  const { t } = useTranslation('library');
  const { may } = useAccount();
  const isArchived = useMyStudies().some(({ studyId, archived }) => archived && studyId === shelf.studyId);
  const { view, show } = useView();
  const [search, setSearch] = useState('');
  const [settled] = useDebouncedValue(search.trim(), SEARCH_DELAY_MS);
  const filter = search && settled;
  const isSearching = filter !== '' || view.favourites;
  const { page, favourites, sort = 'rank' } = view;
  const list = useQuery(
    libraryQuery(shelf, {
      page,
      size: PAGE_SIZE,
      sort,
      ...(isSearching ? { filter, favourites } : { path: view.path }),
    }),
  );
  useLeaveEmptyPage(!list.isPlaceholderData && list.data?.content.length === 0);
  const rights = LIBRARY_RIGHTS[shelf.library];
  const { mutate: toggleFavourite } = useMutation({
    mutationFn: ({ id, isFavourite }: LibraryItem) => setFavourite(shelf, id, !isFavourite),
    networkMode: 'always',
    onError: (error) => toastError(describeFailure(failureOf(error))),
  });
  return {
    shelf,
    view,
    show,
    openFolder: (path) => {
      setSearch('');
      show({ path, page: 0, fileId: undefined, favourites: false });
    },
    search,
    setSearch,
    isSearching,
    tree: useQuery(libraryQuery(shelf, { structured: true, foldersOnly: true, sort: 'name', size: MAX_TOP_FOLDERS })),
    list,
    refresh: () => void refreshLibrary(),
    mayEdit: !isArchived && may(rights.edit, shelf),
    mayDelete: !isArchived && may(rights.remove, shelf),
    toggleFavourite,
    deletion: useConfirmAction(async ([id = '', name]) => {
      await deleteItem(shelf, id);
      toastSuccess(t('deleted', { name }));
    }),
  };
}
