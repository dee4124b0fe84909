import { parse } from 'csv-parse/sync';
import { unprotectCell } from '../platform/csv.ts';

export interface TextRecord {
  /** Where it starts in the file, from 1. */
  line: number;
  cells: string[];
  /** A separator has a space after it, as the comma of an unquoted "12 Main St, Apt 4" has. */
  hasSpacedSeparator: boolean;
}

export const LINE_BREAK = /\r\n|\r|\n/g;

const parseStrictly = (text: string, delimiter: string): string[][] =>
  parse(text, { delimiter, record_delimiter: ['\r\n', '\n', '\r'], relax_column_count: true });

/**
 * Drops the padding around quoted cells and escapes quotes that enclose nothing, such as that of 5'10". The parser's own
 * lenient mode would let a quote that is never closed swallow the following rows.
 */
function repairQuotes(text: string, delimiter: string): string {
  const end = `${delimiter}\\r\\n`;
  const cell = new RegExp(`(?<![^${end}])(?: *("[^"]*(?:""[^"]*)*") *(?![^${end}])|[^${end}]+)`, 'g');
  return text.replace(cell, (whole, quoted?: string) => {
    return quoted ?? (whole.includes('"') ? `"${whole.replaceAll('"', '""')}"` : whole);
  });
}

function parseCells(text: string, delimiter: string): string[][] {
  try {
    return parseStrictly(text, delimiter);
  } catch {
    return parseStrictly(repairQuotes(text, delimiter), delimiter);
  }
}

/** `="001017"` is how some systems keep a spreadsheet from dropping zeros. */
function cleanCell(cell: string): string {
  const text = cell.trim();
  return text.startsWith('=') ? text.replace(/^="([^"]*)"$/, '$1') : unprotectCell(text);
}

/** The records that hold anything, with trimmed cells. */
export function splitRecords(text: string, delimiter: string): TextRecord[] {
  const records: TextRecord[] = [];
  let line = 1;
  for (const rawCells of parseCells(text, delimiter)) {
    const cells = rawCells.map(cleanCell);
    const hasSpacedSeparator = rawCells.some((cell) => /^ \S/.test(cell));
    if (cells.some(Boolean)) records.push({ line, cells, hasSpacedSeparator });
    line += 1 + (rawCells.join(' ').match(LINE_BREAK)?.length ?? 0);
  }
  return records;
}
