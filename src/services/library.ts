import { keepPreviousData, type UseQueryOptions } from '@tanstack/react-query';
import type * as z from 'zod';
import { ITEM_PARAMETER, LIBRARY_CALLS, type LibraryDetails, type LibraryList } from '#contract/library.ts';
import { foldersAround, type Dropped } from '#domain/library/dropped.ts';
import { MAX_LIBRARY_MEGABYTES, pathOf, segmentsOf, type Shelf } from '#domain/library/rules.ts';
import { failureOf } from '#domain/platform/failure.ts';
import { call } from './api-client.ts';
import { requireFileName, requireSize, type FetchLink, type Sending } from './files.ts';
import { refresh } from './query-client.ts';

type Calls = (typeof LIBRARY_CALLS)['study'];
type BodyOf<Name extends 'createFolder' | 'addLink' | 'edit'> = z.input<Calls[Name]['body']>;
export type Destination = { path: string } | { id: string; version: number };

const RECHECK_SCAN_MS = 3000;

const paramsOf = ({ library, studyId = '' }: Shelf, id = ''): Record<string, string> => ({
  studyId,
  [ITEM_PARAMETER[library]]: id,
});
const callsOf = ({ library }: Shelf): Calls => LIBRARY_CALLS[library];
const refreshing = <Value>(change: Promise<Value>): Promise<Value> => change.finally(() => refresh('library'));

export const libraryQuery = (shelf: Shelf, query: z.input<Calls['list']['query']>): UseQueryOptions<LibraryList> => ({
  queryKey: ['library', shelf, 'list', query],
  queryFn: ({ signal }) => call(callsOf(shelf).list, { params: paramsOf(shelf), query, signal }),
  placeholderData: keepPreviousData,
  refetchInterval: ({ state }) =>
    state.data?.content.some(({ malwareScanResult }) => malwareScanResult === 'Scanning') === true && RECHECK_SCAN_MS,
});

export const libraryItemQuery = (shelf: Shelf, id: string): UseQueryOptions<LibraryDetails> => ({
  queryKey: ['library', shelf, 'item', id],
  queryFn: ({ signal }) => call(callsOf(shelf).get, { params: paramsOf(shelf, id), signal }),
  gcTime: 0,
  refetchInterval: ({ state }) => state.data?.malwareScanResult === 'Scanning' && RECHECK_SCAN_MS,
});

export const libraryLink =
  (shelf: Shelf, id: string, version?: number): FetchLink =>
  (purpose) =>
    call(callsOf(shelf).link, { params: paramsOf(shelf, id), query: { purpose, version } });

/** To a folder, or as the next version of a file. */
export async function uploadToLibrary(shelf: Shelf, to: Destination, sending: Sending): Promise<void> {
  requireSize(sending.file, MAX_LIBRARY_MEGABYTES);
  requireFileName(sending.file);
  const input = { ...sending, mayTakeLong: true };
  await refreshing(
    'path' in to
      ? call(callsOf(shelf).upload, { ...input, params: paramsOf(shelf), query: to })
      : call(callsOf(shelf).addVersion, { ...input, params: paramsOf(shelf, to.id), body: { version: to.version } }),
  );
}

export const createFolder = (
  shelf: Shelf,
  body: BodyOf<'createFolder'>,
  idempotencyKey: string,
): Promise<LibraryDetails> =>
  refreshing(call(callsOf(shelf).createFolder, { params: paramsOf(shelf), body, idempotencyKey }));

/** A folder that is there already is used as it is. */
export async function createDroppedFolders(shelf: Shelf, openPath: string, files: readonly Dropped[]): Promise<void> {
  const made = new Set<string>();
  for (const file of files) {
    let path = openPath;
    for (const folderName of foldersAround(file)) {
      const fullPath = pathOf([...segmentsOf(path), folderName]);
      if (!made.has(fullPath)) {
        await createFolder(shelf, { path, folderName }, crypto.randomUUID()).catch((error: unknown) => {
          if (failureOf(error).code !== 'FolderNameTaken') throw error;
        });
      }
      made.add(fullPath);
      path = fullPath;
    }
  }
}

export const addLink = (shelf: Shelf, body: BodyOf<'addLink'>, idempotencyKey: string): Promise<LibraryDetails> =>
  refreshing(call(callsOf(shelf).addLink, { params: paramsOf(shelf), body, idempotencyKey }));

export const editItem = (
  shelf: Shelf,
  id: string,
  body: BodyOf<'edit'>,
  idempotencyKey: string,
): Promise<LibraryDetails> =>
  refreshing(call(callsOf(shelf).edit, { params: paramsOf(shelf, id), body, idempotencyKey }));

export const setFavourite = (shelf: Shelf, id: string, isFavourite: boolean): Promise<null> =>
  refreshing(call(callsOf(shelf).favourite, { params: paramsOf(shelf, id), body: { isFavourite } }));

export const deleteItem = (shelf: Shelf, id: string): Promise<null> =>
  refreshing(call(callsOf(shelf).delete, { params: paramsOf(shelf, id) }));

export const refreshLibrary = (): Promise<void> => refresh('library');
