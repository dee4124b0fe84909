import { readTable } from '../../imports/read-table.ts';
import { compactText } from '../../platform/text.ts';
import { MAX_IMPORTED_FIELDS } from '../limits.ts';
import { Unreadable } from '../report.ts';

/** Each column's header in a downloaded dictionary, and in one from REDCap's API. */
const HEADERS = {
  variable: /^(variablefieldname|fieldname|variablename)$/,
  form: /^formname$/,
  section: /^sectionheader$/,
  type: /^fieldtype$/,
  label: /^fieldlabel$/,
  choices: /^(select)?choices(or)?calculations/,
  note: /^fieldnote$/,
  validation: /^textvalidationtype/,
  min: /^textvalidationmin$/,
  max: /^textvalidationmax$/,
  identifier: /^identifier$/,
  branching: /^branchinglogic/,
  required: /^requiredfield$/,
  alignment: /^customalignment$/,
  number: /^questionnumber/,
  matrix: /^matrixgroupname$/,
  ranking: /^matrixranking$/,
  annotation: /^fieldannotation$/,
};
type Column = keyof typeof HEADERS;
const COLUMNS = Object.keys(HEADERS) as Column[];
const NEEDED: Column[] = ['variable', 'form', 'type', 'label'];

export type Field = Record<Column, string> & { line: number };

export const isTicked = (cell: string): boolean => /^(y|yes|1|true|x)$/i.test(cell);

const columnOf = (header: string): Column | undefined => {
  const compact = compactText(header);
  return COLUMNS.find((column) => HEADERS[column].test(compact));
};

/** A last field named `total` is no footer. */
const isField = (cells: string[]): boolean => cells.filter((cell) => /[a-z]/i.test(cell)).length >= 3;

export function readFields(bytes: Uint8Array): { fields: Field[]; unreadColumns: string[]; ignoredLines: number[] } {
  const { value: table, fault } = readTable(bytes, (cell) => columnOf(cell) !== undefined, isField);
  if (fault)
    throw fault.code === 'ImportFormatNotSupported'
      ? new Unreadable('FormImportUnknownFormat')
      : new Unreadable(fault.code, fault.params);
  const { header, rows, ignoredLines } = table;
  const columns = header.map(columnOf);
  if (!NEEDED.every((column) => columns.includes(column))) throw new Unreadable('FormImportUnknownFormat');
  if (rows.length === 0) throw new Unreadable('ImportNoRows');
  if (rows.length > MAX_IMPORTED_FIELDS) throw new Unreadable('FormImportTooManyFields', { max: MAX_IMPORTED_FIELDS });
  const shifted = rows.find(({ cells }) => cells.findLastIndex(Boolean) >= header.length);
  if (shifted) throw new Unreadable('FormImportRowTooLong', { line: shifted.line });
  const fields = rows.map(({ cells, line }) => {
    const read = COLUMNS.map((column) => [column, (cells[columns.indexOf(column)] ?? '').replace(/\r\n?/g, '\n')]);
    const field = { ...Object.fromEntries(read), line } as Field;
    return {
      ...field,
      form: field.form.normalize('NFKC').toLowerCase(),
      type: field.type.toLowerCase(),
      validation: field.validation.toLowerCase(),
    };
  });
  const isUnread = (index: number): boolean =>
    (!columns[index] || columns.indexOf(columns[index]) < index) && rows.some(({ cells }) => cells[index]);
  return { fields, unreadColumns: header.filter((_, index) => isUnread(index)), ignoredLines };
}
