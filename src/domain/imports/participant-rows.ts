import type { FieldName, ParticipantFields } from '../participants/participant.ts';
import { readNewParticipant } from '../participants/rules.ts';
import type { CalendarDate } from '../platform/calendar-date.ts';
import type { FieldFault } from '../platform/faults.ts';
import { provenDateOrder, readDate, statedDateOrder } from './cell-dates.ts';
import { damageIn } from './cell-values.ts';
import { cellReader, DATE_FIELDS, type CellReader } from './participant-cells.ts';
import { overflowIn, type Table } from './read-table.ts';
import type { Column, DateChoices, DateOrder } from './report.ts';
import type { TextRecord } from './split-records.ts';

export interface RowFault extends FieldFault {
  /** The header of the column at fault. Null when the fault is the row's. */
  column: string | null;
}

export interface ReadRow extends Pick<TextRecord, 'line' | 'cells'> {
  participant: ParticipantFields | null;
  faults: RowFault[];
}

type ReadColumn = Column & { field: FieldName; read: CellReader };

/** Judged on all the date columns of the whole file, even when only one batch of it is read. */
export function dateOrderOf(table: Table, columns: readonly Column[]): DateOrder | undefined {
  const dates = columns.filter(({ field }) => DATE_FIELDS.includes(field as FieldName));
  return provenDateOrder(
    dates.flatMap(({ index }) => table.rows.map(({ cells }) => cells[index] ?? '').filter(Boolean)),
  );
}

function readCells(cells: readonly string[], columns: readonly ReadColumn[]): { input: object; faults: FieldFault[] } {
  const input: Record<string, unknown> = { firstName: '', lastName: '' };
  const faults: FieldFault[] = [];
  for (const { index, field, read } of columns) {
    const cell = cells[index];
    if (!cell) continue;
    const damage = damageIn(cell);
    const { value, fault } = damage ? { value: undefined, fault: damage } : read(cell);
    if (fault) faults.push({ field, ...fault });
    for (const name in value) {
      const given = value[name as FieldName];
      const isOtherUnit = name.endsWith('Unit') && name in input && input[name] !== given;
      if (isOtherUnit) faults.push({ field, code: 'ImportUnitsDisagree' });
      else if (name === field || !input[name]) input[name] = given;
    }
  }
  return { input, faults };
}

/** A cell that could not be read is not also reported as missing. */
function withRuleFaults(cellFaults: FieldFault[], ruleFaults: FieldFault[]): FieldFault[] {
  const isEcho = ({ field, code }: FieldFault): boolean =>
    cellFaults.some((fault) => fault.field === field || code === 'LeadIdentifierRequired');
  const inFileTerms = (fault: FieldFault): FieldFault =>
    fault.code === 'UnitRequired' ? { field: fault.field.replace('Unit', ''), code: 'ImportUnitMissing' } : fault;
  return [...cellFaults, ...ruleFaults.filter((fault) => !isEcho(fault)).map(inFileTerms)];
}

/** Each row as a new participant, or all that is wrong with it. `proven` is what `dateOrderOf` found. */
export function readParticipantRows(
  { header, rows }: Pick<Table, 'header' | 'rows'>,
  columns: readonly Column[],
  dates: DateChoices & { proven?: DateOrder },
  today: CalendarDate,
): ReadRow[] {
  const used = columns.flatMap((column): ReadColumn[] => {
    const field = column.field as FieldName | null;
    const choices = { ...dates, dateOrder: dates.dateOrder ?? statedDateOrder(column.header) ?? dates.proven };
    return field
      ? [{ ...column, field, read: cellReader(field, column.header, (cell) => readDate(cell, choices, today)) }]
      : [];
  });
  const locate = (fault: FieldFault): RowFault => {
    const field = fault.field.split('.')[0] ?? '';
    const column = fault.code === 'LeadIdentifierRequired' ? undefined : used.find((one) => one.field === field);
    return { ...fault, field, column: column?.header ?? null };
  };
  const overflowOf = overflowIn({ header, rows });
  return rows.map((row) => {
    const { line, cells } = row;
    const overflow = overflowOf(row);
    if (overflow) return { line, cells, participant: null, faults: [{ field: '', column: null, ...overflow }] };
    const { input, faults } = readCells(cells, used);
    const checked = readNewParticipant(input, today);
    if (checked.ok && faults.length === 0) return { line, cells, participant: checked.value, faults: [] };
    return {
      line,
      cells,
      participant: null,
      faults: withRuleFaults(faults, checked.ok ? [] : checked.faults).map(locate),
    };
  });
}
