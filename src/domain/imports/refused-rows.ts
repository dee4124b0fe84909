import { writeCsv } from '../platform/csv.ts';
import type { Column } from './report.ts';

export interface RefusedRow {
  line: number;
  reason: string;
  cells: readonly string[];
}

/** The rows under their own headers, after two columns that an import ignores, so that the corrected file can be sent. */
export function refusedRowsCsv(
  columns: readonly Column[],
  rows: readonly RefusedRow[],
  labels: { line: string; reason: string },
): string {
  const header = Array.from({ length: (columns.at(-1)?.index ?? 0) + 1 }, () => '');
  for (const column of columns) header[column.index] = column.header;
  return writeCsv([
    [labels.line, labels.reason, ...header],
    ...rows.map(({ line, reason, cells }) => [String(line), reason, ...cells]),
  ]);
}
