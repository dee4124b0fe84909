import { cleanFileName } from '#domain/files/file-name.ts';
import { pathOf, segmentsOf, type Shelf } from '#domain/library/rules.ts';
import { failureOf } from '#domain/platform/failure.ts';
import { createFolder } from '#services/library.ts';

/** The drop zone gives each file its `path` within what was dropped. */
type Dropped = File & { path?: string };

export const foldersAround = ({ path = '' }: Dropped): string[] =>
  segmentsOf(path)
    .slice(0, -1)
    .filter((name) => name !== '.')
    .map(cleanFileName);

export const placeOf = (file: Dropped, openPath: string): string =>
  pathOf([...segmentsOf(openPath), ...foldersAround(file)]);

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
