import { sql as raw } from 'kysely';
import type { LibraryDetails, LibraryItem, LibraryVersion } from '#contract/library.ts';
import { allows } from '#domain/access/permissions.ts';
import { nameKey, type ItemKind } from '#domain/library/names.ts';
import { LIBRARY_RIGHTS, pathOf, ROOT, segmentsOf, type Shelf } from '#domain/library/rules.ts';
import type { Scope } from '#server/platform/access/member.ts';
import { found } from '#server/platform/http/problem.ts';

type Stored =
  | 'id'
  | 'library'
  | 'name'
  | 'parentId'
  | 'description'
  | 'fileId'
  | 'contentType'
  | 'size'
  | 'malwareScanResult';
type Counted = 'version' | 'revision' | 'isFavourite' | 'createdAt' | 'modifiedAt' | 'dateAdded' | 'addedBy';
interface Row extends Pick<LibraryItem, Stored | Counted> {
  kind: ItemKind;
  linkUrl: string | null;
  storedBytes: number;
}

export type Item = LibraryItem & Row;

/** All that one person sees of one library. It is read whole, which its limit on items keeps quick. */
export class Contents {
  readonly items: Item[] = [];
  readonly #children = new Map<string | null, Item[]>();

  constructor(rows: readonly Row[]) {
    const byParent = new Map<string | null, Row[]>();
    for (const row of rows) {
      const siblings = byParent.get(row.parentId) ?? [];
      siblings.push(row);
      byParent.set(row.parentId, siblings);
    }
    const place = (parentId: string | null, path: string): Item[] => {
      const children = (byParent.get(parentId) ?? []).map((row): Item => {
        const directory = row.kind === 'folder';
        const fullPath = path === ROOT ? ROOT + row.name : `${path}/${row.name}`;
        const inside = directory ? place(row.id, fullPath) : [];
        return Object.assign(row, {
          directory,
          path,
          fullPath,
          folderName: directory ? row.name : null,
          filename: directory ? null : row.name,
          attachmentType: ({ folder: null, file: 'FILE', link: 'LINK' } as const)[row.kind],
          linkURL: row.linkUrl,
          size: inside.reduce((sum, { size }) => sum + size, row.size),
          alertCount: inside.reduce(
            (sum, { alertCount }) => sum + alertCount,
            Number(row.malwareScanResult === 'Malicious'),
          ),
        });
      });
      this.#children.set(parentId, children);
      this.items.push(...children);
      return children;
    };
    place(null, ROOT);
  }

  childrenOf(parentId: string | null): Item[] {
    return this.#children.get(parentId) ?? [];
  }

  under(parentId: string | null): Item[] {
    return this.childrenOf(parentId).flatMap((item) => [item, ...this.under(item.id)]);
  }

  at(path: string): Item | undefined {
    const key = nameKey(pathOf(segmentsOf(path)));
    return this.items.find(({ fullPath }) => nameKey(fullPath) === key);
  }

  /** Null for the root, and undefined if there is no such folder. */
  folderIdAt(path: string): string | null | undefined {
    if (segmentsOf(path).length === 0) return null;
    const item = this.at(path);
    return item?.directory ? item.id : undefined;
  }

  withId(id: string | undefined): Item {
    return found(this.items.find((item) => item.id === id || item.fileId === id));
  }
}

const mayEdit = ({ member }: Scope, shelf: Shelf): boolean =>
  allows(member.grants, LIBRARY_RIGHTS[shelf.library].edit, shelf);

/** Malicious files are left out for those who cannot edit. */
export async function readContents(scope: Scope, shelf: Shelf): Promise<Contents> {
  const { rows } = await raw<Row>`
    select i.id, i.library, i.kind, i.name, i.parent_id, i.description, i.link_url, i.file_id, i.version as revision, i.created_at,
      i.modified_at, f.content_type, coalesce(f.size, 0) as size, f.malware_scan_result,
      coalesce(f.created_at, i.created_at) as date_added, coalesce(v.latest, 1) as version, coalesce(v.bytes, 0) as stored_bytes,
      u.first_name || ' ' || u.last_name as added_by, coalesce(star.is_favourite, false) as is_favourite
    from library_items i
      left join files f on f.id = i.file_id
      left join users u on u.id = coalesce(f.uploaded_by, i.created_by)
      left join library_favourites star on star.item_id = i.id and star.user_id = ${scope.member.userId}
      left join lateral (
        select max(number) as latest, sum(size)::bigint as bytes
        from library_versions join files on files.id = library_versions.file_id where item_id = i.id) v on true
    where i.library = ${shelf.library} and ${shelf.studyId ? raw`i.study_id = ${shelf.studyId}` : raw`i.study_id is null`}
      and i.deleted_at is null
      and (${mayEdit(scope, shelf)} or f.malware_scan_result is distinct from 'Malicious')`.execute(scope.sql);
  return new Contents(rows);
}

export async function readDetails(scope: Scope, shelf: Shelf, id: string | undefined): Promise<LibraryDetails> {
  const item = (await readContents(scope, shelf)).withId(id);
  const { rows: versions } = await raw<LibraryVersion>`
    select v.number as version, f.id as file_id, f.name as file_name, f.content_type, f.size, f.malware_scan_result,
      f.created_at as date_added, (select first_name || ' ' || last_name from users where id = f.uploaded_by) as added_by
    from library_versions v join files f on f.id = v.file_id
    where v.item_id = ${item.id} and (${mayEdit(scope, shelf)} or f.malware_scan_result <> 'Malicious')
    order by v.number desc`.execute(scope.sql);
  return { ...item, attachmentId: item.id, fileName: versions[0]?.fileName ?? item.name, versions };
}
