import { cleanFileName } from '../files/file-name.ts';
import { pathOf, segmentsOf } from './rules.ts';

/** The drop zone gives each file its `path` within what was dropped. */
export interface Dropped {
  name: string;
  path?: string;
}

export const foldersAround = ({ path = '' }: Dropped): string[] =>
  segmentsOf(path)
    .slice(0, -1)
    .filter((name) => name !== '.')
    .map(cleanFileName);

export const placeOf = (file: Dropped, openPath: string): string =>
  pathOf([...segmentsOf(openPath), ...foldersAround(file)]);
