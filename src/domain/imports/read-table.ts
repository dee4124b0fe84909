import type { Fault } from '../platform/faults.ts';
import { decodeText, type Read } from './decode-text.ts';
import { MAX_COLUMNS, MAX_LINES } from './limits.ts';
import { LINE_BREAK, splitRecords, type TextRecord } from './split-records.ts';

export interface Table {
  header: string[];
  rows: TextRecord[];
  /** Titles, totals and repeated headers: lines that hold text but no record. */
  ignoredLines: number[];
}

type IsKnownHeader = (cell: string) => boolean;

const DELIMITERS = [',', ';', '\t', '|'];
const SEPARATOR_LINE = /^"?sep=([,;\t|])"?[,;\t|]*(?=[\r\n])/i;
const OPENING_LINES = 40;
const OPENING_CHARACTERS = 32_768;
const MAX_HEADER_LENGTH = 100;

const filledCount = (cells: readonly string[]): number => cells.filter(Boolean).length;

function knownCount(cells: readonly string[], isKnown: IsKnownHeader): number {
  // A header has no email address or date, and ruling those rows out first spares most of the work.
  if (cells.some((cell) => /@.+\.|^\d{4}-\d\d-\d\d$/.test(cell.slice(0, MAX_HEADER_LENGTH)))) return 0;
  return cells.filter((cell) => cell && cell.length <= MAX_HEADER_LENGTH && isKnown(cell)).length;
}

const indexOfBest = (scores: readonly number[]): number => scores.indexOf(Math.max(...scores));

/** The one that reveals the most known headers, or else the one that splits the most lines. */
function findDelimiter(text: string, isKnown: IsKnownHeader): string {
  const opening = text.slice(0, OPENING_CHARACTERS).trimStart();
  const lines = opening.split(LINE_BREAK, OPENING_LINES);
  const unquoted = opening.replace(/"[^"]*"/g, '').split(LINE_BREAK, OPENING_LINES);
  const scores = DELIMITERS.map((delimiter) => {
    const split = lines.filter((line) => line.includes(delimiter)).map((line) => line.split(delimiter, MAX_COLUMNS));
    const known = Math.max(0, ...split.map((cells) => knownCount(cells, isKnown)));
    return (known > 1 ? known * OPENING_LINES : 0) + unquoted.filter((line) => line.includes(delimiter)).length;
  });
  return DELIMITERS[indexOfBest(scores)] ?? ',';
}

/** The row with the most known headers, or else the first that is about as wide as the table. */
function findHeader(records: readonly TextRecord[], isKnown: IsKnownHeader): number {
  const opening = records.slice(0, OPENING_LINES).map(({ cells }) => cells);
  const known = opening.map((cells) => knownCount(cells, isKnown));
  if (Math.max(...known) > 1) return indexOfBest(known);
  const widest = Math.max(...opening.map(filledCount));
  return opening.findIndex((cells) => filledCount(cells) > widest / 2);
}

/** A total, or a lone remark such as "Exported on 3 May". A lone word could be a name, so it stays a row. */
function isFooter({ cells }: TextRecord, width: number): boolean {
  const first = cells.find(Boolean) ?? '';
  if (/^(grand |sous-|sub-?)?tota(l|ls|ux)\b/i.test(first)) return true;
  return (
    width > 1 && filledCount(cells) === 1 && /\S\s+\S.*[\d:.\s]|^\d+ \S|\s\d+$|^[`*=_-]{3}/.test(first.slice(0, 200))
  );
}

/** Units, hints in brackets, or dashes, as some tables have under their header. */
const isLegend = ({ cells }: TextRecord): boolean =>
  cells.every((cell) => /^([-–—=]*|[([].*[)\]]|cm|kg|lbs?|m[2²]|%)$/.test(cell));

/** Spreadsheets can leave a million rows of bare separators below the data. */
function withoutBlankEnd(text: string): string {
  let end = text.length;
  while (end > 0 && ' ,;\t|\r\n'.includes(text.charAt(end - 1))) end -= 1;
  const restOfLine = text.slice(end).search(/[\r\n]/);
  return restOfLine < 0 ? text : text.slice(0, end + restOfLine);
}

/** A delimited text file as people save it. `isKnown` tells the header row from titles above it, and `isRecord` a row from a footer. */
export function readTable(
  bytes: Uint8Array,
  isKnown: IsKnownHeader = () => false,
  isRecord: (cells: string[]) => boolean = () => false,
): Read<Table> {
  const decoded = decodeText(bytes);
  if (decoded.fault) return decoded;
  const text = withoutBlankEnd(decoded.value.replace(SEPARATOR_LINE, ''));
  if (text.split(LINE_BREAK, MAX_LINES + 1).length > MAX_LINES)
    return { fault: { code: 'ImportTooManyLines', params: { max: MAX_LINES } } };
  const records = splitRecords(text, SEPARATOR_LINE.exec(decoded.value)?.[1] ?? findDelimiter(text, isKnown));
  if (records.some(({ cells }) => cells.findLastIndex(Boolean) >= MAX_COLUMNS))
    return { fault: { code: 'ImportTooManyColumns', params: { max: MAX_COLUMNS } } };
  const headerIndex = findHeader(records, isKnown);
  const header = records[headerIndex]?.cells.slice(0, MAX_COLUMNS);
  if (!header) return { fault: { code: 'ImportFileEmpty' } };

  const end = records.findLastIndex(
    (record, index) => index === headerIndex || isRecord(record.cells) || !isFooter(record, filledCount(header)),
  );
  const names = header.map((name) => name.toLowerCase());
  const repeatsHeader = ({ cells }: TextRecord): boolean =>
    names.every((name, column) => name === (cells[column] ?? '').toLowerCase());
  const table: Table = { header, rows: [], ignoredLines: [] };
  records.forEach((record, index) => {
    const isDecoration = repeatsHeader(record) || isLegend(record);
    if (index > headerIndex && index <= end && !isDecoration) table.rows.push(record);
    else if (index !== headerIndex) table.ignoredLines.push(record.line);
  });
  return { value: table };
}

/** Finds the rows in which an unquoted separator shifted the later values. What it pushes out can be a mere blank. */
export function overflowIn({ header, rows }: Pick<Table, 'header' | 'rows'>): (row: TextRecord) => Fault | undefined {
  const width = Math.max(header.length, Math.min(...rows.map(({ cells }) => cells.length)));
  return ({ cells, hasSpacedSeparator }) =>
    (hasSpacedSeparator && cells.length > width) || cells.findLastIndex(Boolean) >= header.length
      ? { code: 'ImportRowTooLong', params: { cells: cells.length, columns: header.length } }
      : undefined;
}
