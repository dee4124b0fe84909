const BYTE_ORDER_MARK = '\uFEFF';
const READS_AS_FORMULA = /^'*[=+\-@\t\r]/;

/** A spreadsheet would run a cell that starts like a formula, so it gets a leading apostrophe. */
const protectCell = (cell: string): string => (READS_AS_FORMULA.test(cell) ? `'${cell}` : cell);

/** The reverse of what `writeCsv` does to a cell. */
export const unprotectCell = (cell: string): string =>
  cell.startsWith("'") && READS_AS_FORMULA.test(cell) ? cell.slice(1) : cell;

const quote = (cell: string): string => (/[",;\t\r\n]/.test(cell) ? `"${cell.replaceAll('"', '""')}"` : cell);

/** A number is written as it is, so that a negative one stays a number. */
export const csvLine = (row: readonly (string | number)[]): string =>
  `${row.map((cell) => (typeof cell === 'number' ? cell : quote(protectCell(cell)))).join(',')}\r\n`;

/** RFC 4180, with the byte-order mark that makes Excel read it as UTF-8. */
export function writeCsv(rows: readonly (readonly string[])[]): string {
  return BYTE_ORDER_MARK + rows.map(csvLine).join('');
}
