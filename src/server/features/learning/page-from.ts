import { readSort, type Page, type Paging, type Sort } from '#domain/platform/paging.ts';
import { foldText } from '#domain/platform/text.ts';

type Key = string | number | null;

/** Searches, sorts and pages in memory: there are few courses, and some come from outside. Blanks sort last. */
export function pageFrom<Row, Field extends string>(
  rows: readonly Row[],
  { page, size, sort, search = '' }: Paging & { sort: Sort<Field>; search?: string },
  textOf: (row: Row) => string,
  keyOf: (row: Row, field: Field) => Key,
): Page<Row> {
  const words = foldText(search).split(' ');
  const { field, direction } = readSort(sort);
  const compare = (one: Key, other: Key): number =>
    one === null || other === null
      ? Number(one === null) - Number(other === null)
      : String(one).localeCompare(String(other), 'en', { numeric: true }) * (direction === 'asc' ? 1 : -1);
  const matching = rows
    .filter((row) => words.every((word) => foldText(textOf(row)).includes(word)))
    .toSorted((one, other) => compare(keyOf(one, field), keyOf(other, field)));
  return { content: matching.slice(page * size, (page + 1) * size), totalElements: matching.length, size };
}
