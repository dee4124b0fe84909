import type { Table } from '#domain/imports/read-table.ts';
import { Problem } from '#server/platform/http/problem.ts';

export function rowsOfPart({ rows }: Table, part: number | undefined, max: number): Table['rows'] {
  const parts = Math.ceil(rows.length / max);
  if (parts === 0) throw new Problem(422, 'ImportNoRows');
  if (part === undefined) {
    if (parts > 1) throw new Problem(422, 'ImportTooManyRows', { rows: rows.length, max, parts });
    return rows;
  }
  if (part > parts) throw new Problem(422, 'ImportPartUnknown', { parts });
  return rows.slice((part - 1) * max, part * max);
}
