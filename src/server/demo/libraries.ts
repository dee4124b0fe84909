import { LIBRARIES, type Library, type Shelf } from '#domain/library/rules.ts';
import type { Sql } from '../platform/database/tables.ts';
import type { FileStore } from '../platform/file-store.ts';
import { storeDemoFile } from './files.ts';
import { simplePdf } from './simple-pdf.ts';

/** By folder. A number is how many versions a PDF has, and text is a link's address. */
const PLANS: Record<Library, Record<string, Record<string, number | string>>> = {
  study: {
    Protocol: { 'Protocol.pdf': 3, 'Protocol synopsis.pdf': 1 },
    'Protocol/Amendments': { 'Amendment 1 summary of changes.pdf': 1 },
    Ethics: { 'Approval letter.pdf': 1, 'Informed consent form.pdf': 2 },
    Manuals: { 'Laboratory manual.pdf': 1, 'Pharmacy manual.pdf': 1 },
  },
  organisation: {
    Procedures: { 'Obtaining informed consent.pdf': 2, 'Reporting adverse events.pdf': 1 },
    Policies: { 'Privacy policy.pdf': 1, 'Record retention.pdf': 1 },
  },
  resource: {
    Guidance: {
      'ICH efficacy guidelines': 'https://www.ich.org/page/efficacy-guidelines',
      'Plain-language tips.pdf': 1,
    },
    Templates: { 'Delegation log.pdf': 1, 'Telephone script.pdf': 1 },
  },
};

async function seedShelf(sql: Sql, files: FileStore, shelf: Shelf): Promise<void> {
  const add = async (item: {
    kind: 'folder' | 'file' | 'link';
    name: string;
    parentId?: string;
    fileId?: string;
    linkUrl?: string;
  }): Promise<string> =>
    (
      await sql
        .insertInto('libraryItems')
        .values({ ...shelf, ...item })
        .returning('id')
        .executeTakeFirstOrThrow()
    ).id;
  const folderIds = new Map<string, string>();
  for (const [path, contents] of Object.entries(PLANS[shelf.library])) {
    const [top = '', inner] = path.split('/');
    const parentId = await add({ kind: 'folder', name: inner ?? top, parentId: folderIds.get(top) });
    folderIds.set(path, parentId);
    for (const [name, plan] of Object.entries(contents)) {
      if (typeof plan === 'string') {
        await add({ kind: 'link', name, parentId, linkUrl: plan });
        continue;
      }
      const versions: { number: number; fileId: string }[] = [];
      for (let number = 1; number <= plan; number++) {
        const content = simplePdf([[`${name.replace('.pdf', '')} (invented for the demo)`, '', `Version ${number}`]]);
        const { id } = await storeDemoFile(sql, files, {
          name,
          content,
          contentType: 'application/pdf',
          studyId: shelf.studyId,
        });
        versions.push({ number, fileId: id });
      }
      const itemId = await add({ kind: 'file', name, parentId, fileId: versions.at(-1)?.fileId });
      await sql
        .insertInto('libraryVersions')
        .values(versions.map((version) => ({ ...version, itemId })))
        .execute();
    }
  }
}

export async function seedLibraries(sql: Sql, files: FileStore, studyIds: readonly string[]): Promise<void> {
  const shelves = LIBRARIES.flatMap((library): Shelf[] =>
    library === 'study' ? studyIds.map((studyId) => ({ library, studyId })) : [{ library }],
  );
  for (const shelf of shelves) await seedShelf(sql, files, shelf);
}
