const BYTE_ORDER_MARK = '\uFEFF';
const READS_AS_FORMULA = /^'*[=+\-@\t\r]/;

/** A spreadsheet would run a cell that starts like a formula, so it gets a leading apostrophe. */
const protectCell = (cell: string): string => (READS_AS_FORMULA.test(cell) ? `'${cell}` : cell);

/** The reverse of what `writeCsv` does to a cell. */
export const unprotectCell = (cell: string): string =>
  cell.startsWith("'") && READS_AS_FORMULA.test(cell) ? cell.slice(1) : cell;

const quote = (cell: string): string => (/[",;\t\r\n]/.test(cell) ? `"${cell.replaceAll('"', '""')}"` : cell);

/** RFC 4180, with the byte-order mark that makes Excel read it as UTF-8. */
export function writeCsv(rows: readonly (readonly string[])[]): string {
  return BYTE_ORDER_MARK + rows.map((row) => `${row.map((cell) => quote(protectCell(cell))).join(',')}\r\n`).join('');
}
