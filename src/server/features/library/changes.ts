import { sql as raw } from 'kysely';
import type { LibraryDetails } from '#contract/library.ts';
import { tidyFileName } from '#domain/files/file-name.ts';
import { freeName, itemNameFault, nameKey, splitEnding, type ItemKind } from '#domain/library/names.ts';
import { MAX_FOLDER_DEPTH, MAX_LIBRARY_ITEMS, segmentsOf, type Shelf } from '#domain/library/rules.ts';
import type { Fault } from '#domain/platform/faults.ts';
import { describeFault, found, Problem } from '#server/platform/http/problem.ts';
import type { RequestScope, UploadedFile } from '#server/platform/http/route.ts';
import { mergeEdit } from '#server/platform/merge-edit.ts';
import { recordFile } from '../files/store.ts';
import { readContents, readDetails, type Contents, type Item } from './contents.ts';
import { libraryTypeOf } from './file-type.ts';

/** A library that nobody else can change until the request ends. */
export interface Held {
  scope: RequestScope;
  shelf: Shelf;
  contents: Contents;
}

export async function holdLibrary(scope: RequestScope, shelf: Shelf): Promise<Held> {
  const { sql, member } = scope;
  if (shelf.studyId) {
    const study = await sql.selectFrom('studies').select('archived').where('id', '=', shelf.studyId).executeTakeFirst();
    if (found(study).archived) throw new Problem(409, 'StudyArchived');
  }
  const key = `trialhead.library.${shelf.library}.${shelf.studyId ?? member.orgId}`;
  await raw`select pg_advisory_xact_lock(hashtextextended(${key}, 0))`.execute(sql);
  return { scope, shelf, contents: await readContents(scope, shelf) };
}

const nameProblem = (status: number, fault: Fault, extensions = {}): Problem =>
  new Problem(status, fault.code, fault.params, {
    errors: [describeFault({ field: 'name', ...fault })],
    ...extensions,
  });

function validName(given: string, kind: ItemKind): string {
  const fault = itemNameFault(given, kind);
  if (fault) throw nameProblem(400, fault);
  return tidyFileName(given);
}

function requireFree({ contents }: Held, name: string, item: Pick<Item, 'kind' | 'parentId'> & { id?: string }): void {
  const others = contents.childrenOf(item.parentId).filter(({ id }) => id !== item.id);
  const rival = others.find((other) => nameKey(other.name) === nameKey(name));
  if (!rival) return;
  const cleaned = freeName(
    name,
    item.kind,
    others.map((other) => other.name),
  );
  const params = { name, cleaned, ...(rival.kind === 'file' && { existingId: rival.id, version: rival.version }) };
  throw nameProblem(409, { code: rival.directory ? 'FolderNameTaken' : 'FileNameTaken', params });
}

function parentAt({ contents }: Held, path: string | undefined, kind: ItemKind): string | null {
  if (!path) throw new Problem(400, 'ParentRequired');
  const parentId = contents.folderIdAt(path);
  if (parentId === undefined) throw new Problem(404, 'FolderNotFound');
  if (parentId === null && kind !== 'folder') throw new Problem(400, 'RootProhibited');
  if (kind === 'folder' && segmentsOf(path).length >= MAX_FOLDER_DEPTH)
    throw new Problem(400, 'FolderTooDeep', { max: MAX_FOLDER_DEPTH });
  return parentId;
}

type NewItem = Pick<Item, 'kind' | 'name' | 'parentId'> & Partial<Pick<Item, 'linkUrl' | 'fileId' | 'description'>>;

async function insertItem(held: Held, item: NewItem): Promise<LibraryDetails> {
  const { scope, shelf, contents } = held;
  if (contents.items.length >= MAX_LIBRARY_ITEMS) throw new Problem(409, 'LibraryFull', { max: MAX_LIBRARY_ITEMS });
  requireFree(held, item.name, item);
  const { id } = await scope.sql
    .insertInto('libraryItems')
    .values({ ...shelf, ...item })
    .returning('id')
    .executeTakeFirstOrThrow();
  if (item.fileId)
    await scope.sql.insertInto('libraryVersions').values({ itemId: id, number: 1, fileId: item.fileId }).execute();
  return readDetails(scope, shelf, id);
}

export const addItem = (
  held: Held,
  path: string | undefined,
  item: Omit<NewItem, 'parentId'>,
): Promise<LibraryDetails> =>
  insertItem(held, { ...item, name: validName(item.name, item.kind), parentId: parentAt(held, path, item.kind) });

async function keepFile({ scope, shelf }: Held, file: UploadedFile): Promise<{ id: string; name: string }> {
  const named = { ...file, name: validName(file.name, 'file') };
  return recordFile(scope, named, { studyId: shelf.studyId, contentType: await libraryTypeOf(named) });
}

export async function addFile(held: Held, path: string | undefined, file: UploadedFile): Promise<LibraryDetails> {
  const parentId = parentAt(held, path, 'file');
  const { id: fileId, name } = await keepFile(held, file);
  return insertItem(held, { kind: 'file', name, parentId, fileId });
}

/** A study's attachment that names no folder goes to the top, under a free name: programs rely on that call never colliding. */
export async function addLooseFile(held: Held, file: UploadedFile): Promise<LibraryDetails> {
  const { id: fileId, name } = await keepFile(held, { ...file, name: file.name.replace(/^.*[/\\]/s, '') });
  const taken = held.contents.childrenOf(null).map((item) => item.name);
  return insertItem(held, { kind: 'file', name: freeName(name, 'file', taken), parentId: null, fileId });
}

async function writeItem(
  { scope, shelf }: Held,
  { id, revision }: Item,
  fields: Partial<NewItem>,
): Promise<LibraryDetails> {
  if (Object.keys(fields).length > 0) {
    const values = { ...fields, version: revision + 1, modifiedAt: new Date().toISOString() };
    await scope.sql.updateTable('libraryItems').set(values).where('id', '=', id).execute();
  }
  return readDetails(scope, shelf, id);
}

/** The item keeps its name, and takes the new file's ending. */
export async function addVersion(held: Held, item: Item, known: number, file: UploadedFile): Promise<LibraryDetails> {
  if (item.kind !== 'file') throw new Problem(404, 'NotFound');
  if (item.version !== known) throw new Problem(409, 'AttachmentChanged', { version: item.version });
  const kept = await keepFile(held, file);
  const taken = held.contents.childrenOf(item.parentId).flatMap(({ id, name }) => (id === item.id ? [] : name));
  const name = freeName(splitEnding(item.name)[0] + splitEnding(kept.name)[1], 'file', taken);
  await held.scope.sql
    .insertInto('libraryVersions')
    .values({ itemId: item.id, number: known + 1, fileId: kept.id })
    .execute();
  return writeItem(held, item, { name, fileId: kept.id });
}

function requireNewName(held: Held, item: Item, name: string): void {
  if (item.malwareScanResult === 'Malicious') throw new Problem(403, 'MaliciousFileKeepsName');
  const ending = splitEnding(item.name)[1];
  if (item.kind === 'file' && nameKey(splitEnding(name)[1]) !== nameKey(ending))
    throw nameProblem(400, { code: 'FileEndingKept', params: { ending, cleaned: name + ending } });
  requireFree(held, name, item);
}

type Edit = Partial<Pick<Item, 'name' | 'description' | 'linkURL'>>;

export async function editItem(held: Held, item: Item, revision: number, edit: Edit): Promise<LibraryDetails> {
  const changes = {
    name: edit.name === undefined ? undefined : validName(edit.name, item.kind),
    description: edit.description,
    linkURL: item.kind === 'link' ? edit.linkURL : undefined,
  };
  const current = { name: item.name, description: item.description, linkURL: item.linkURL, version: item.revision };
  const { linkURL, ...fields } = await mergeEdit(held.scope.sql, item.id, current, revision, changes);
  if (fields.name !== undefined) requireNewName(held, item, fields.name);
  return writeItem(held, item, { ...fields, ...(linkURL && { linkUrl: linkURL }) });
}

export function itemAt({ contents }: Held, path: string, isFolder: boolean): Item {
  if (segmentsOf(path).length === 0) throw new Problem(400, 'RootCannotChange');
  const item = contents.at(path);
  return found(item?.directory === isFolder ? item : undefined);
}

export async function hideItem({ scope, contents }: Held, item: Item): Promise<null> {
  const ids = [item, ...contents.under(item.id)].map(({ id }) => id);
  await raw`update library_items set deleted_at = clock_timestamp() where id = any (${ids}::uuid[])`.execute(scope.sql);
  return null;
}
