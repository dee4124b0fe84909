import type { LibraryItem, LibraryList, LibraryNode, LibraryQuery } from '#contract/library.ts';
import { viewedAs } from '#domain/files/documents.ts';
import { MEGABYTE } from '#domain/files/media.ts';
import { scanObstacle } from '#domain/files/scan.ts';
import { MAX_THUMBNAIL_MEGABYTES, rankOf, ROOT, type Shelf } from '#domain/library/rules.ts';
import { readSort } from '#domain/platform/paging.ts';
import { foldText } from '#domain/platform/text.ts';
import { Problem } from '#server/platform/http/problem.ts';
import type { RequestScope } from '#server/platform/http/route.ts';
import { signedLink } from '../files/signed-links.ts';
import { readContents, type Item } from './contents.ts';

const MAX_RECENT = 50;
const DAY_MS = 86_400_000;
const names = new Intl.Collator('en', { numeric: true });

type Order = (one: Item, other: Item) => number;
const ORDERS: Record<'rank' | 'name' | 'size' | 'modifiedAt' | 'dateAdded', Order> = {
  rank: (one, other) => rankOf(one) - rankOf(other),
  name: (one, other) => names.compare(one.name, other.name),
  size: (one, other) => one.size - other.size,
  modifiedAt: (one, other) => Date.parse(one.modifiedAt) - Date.parse(other.modifiedAt),
  dateAdded: (one, other) => Date.parse(one.dateAdded) - Date.parse(other.dateAdded),
};

/** Folders stay on top, unless the order is by type. */
function orderOf(sort: LibraryQuery['sort']): Order {
  const { field, direction } = readSort(sort);
  return (one, other) =>
    (field === 'rank' ? 0 : Number(other.directory) - Number(one.directory)) ||
    ORDERS[field](one, other) * (direction === 'asc' ? 1 : -1) ||
    names.compare(one.name, other.name) ||
    names.compare(one.fullPath, other.fullPath);
}

function withThumbnail({ server }: RequestScope, item: Item): LibraryItem {
  const { fileId, contentType, size, malwareScanResult } = item;
  const isSmallImage = viewedAs(contentType ?? '') === 'image' && size <= MAX_THUMBNAIL_MEGABYTES * MEGABYTE;
  if (!fileId || !isSmallImage || scanObstacle(malwareScanResult ?? 'Scanning')) return item;
  return { ...item, thumbnailUrl: `${signedLink(server, fileId).url}&inline=true` };
}

export async function listLibrary(scope: RequestScope, shelf: Shelf, query: LibraryQuery): Promise<LibraryList> {
  const { page, size, path, favourites, structured, foldersOnly } = query;
  const contents = await readContents(scope, shelf);
  const folderId = contents.folderIdAt(path ?? ROOT);
  if (folderId === undefined) throw new Problem(404, 'FolderNotFound');
  const words = foldText(query.filter ?? '')
    .split(/\s+/)
    .filter(Boolean);
  const isSearch = words.length > 0 || favourites;
  const isFound = (item: Item): boolean =>
    (!favourites || item.isFavourite) && words.every((word) => foldText(item.name).includes(word));
  const arranged = (items: Item[]): Item[] =>
    items.filter(({ directory }) => directory || !foldersOnly).sort(orderOf(query.sort));
  const nodeOf = (item: Item): LibraryNode =>
    structured && item.directory
      ? { ...item, files: arranged(contents.childrenOf(item.id)).map(nodeOf) }
      : withThumbnail(scope, item);
  const isOneFolder = !isSearch && (structured || path !== undefined);
  const listed = arranged(
    isOneFolder
      ? contents.childrenOf(folderId)
      : contents.under(folderId).filter((item) => (isSearch ? isFound(item) : item.directory === foldersOnly)),
  );
  const content = listed.slice(page * size, (page + 1) * size).map(nodeOf);
  // A thumbnail is the image itself, so showing one goes on record.
  if (!foldersOnly && content.some(({ thumbnailUrl, files }) => thumbnailUrl ?? files))
    scope.audit({
      action: 'list',
      recordType: 'library_items',
      recordId: folderId ?? undefined,
      studyId: shelf.studyId,
    });
  const files = contents.items.filter(({ kind }) => kind === 'file');
  const total = (field: 'size' | 'storedBytes'): number => files.reduce((sum, file) => sum + file[field], 0);
  return {
    content,
    totalElements: listed.length,
    size,
    storage: { files: files.length, latest: total('size'), withVersions: total('storedBytes') },
  };
}

export async function listRecent(scope: RequestScope, shelves: readonly Shelf[], days: number): Promise<LibraryItem[]> {
  const since = Date.now() - days * DAY_MS;
  const items: Item[] = [];
  for (const shelf of shelves) items.push(...(await readContents(scope, shelf)).items);
  return items
    .filter((item) => !item.directory && item.malwareScanResult !== 'Malicious' && Date.parse(item.dateAdded) >= since)
    .sort(orderOf('dateAdded,desc'))
    .slice(0, MAX_RECENT);
}
