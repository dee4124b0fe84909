import { check, type FieldFault } from '../platform/faults.ts';
import { compactText } from '../platform/text.ts';
import { newUserSchema, type NewUser } from '../users/user-input.ts';
import { damageIn, faultIn, isNullMark, vocabulary } from './cell-values.ts';
import type { RowFault } from './participant-rows.ts';
import { overflowIn, type Table } from './read-table.ts';
import type { Column } from './report.ts';

/** A record that a cell can name, by any of its names. */
export interface Nameable {
  id: string;
  names: readonly string[];
}

export interface ReadUserRow {
  line: number;
  cells: string[];
  user: NewUser | null;
  faults: RowFault[];
}

const lmsRoleIn = vocabulary({
  LEARNER: 'student, apprenant',
  INSTRUCTOR: 'trainer, formateur',
  ADMINISTRATOR: 'admin, administrateur',
});

/** The exact name wins. Otherwise case, accents and punctuation are ignored, as long as one record alone fits. */
function idIn(records: readonly Nameable[], cell: string): string | undefined {
  const exact = records.find(({ names }) => names[0] === cell);
  const alike = records.filter(({ names }) => names.some((name) => compactText(name) === compactText(cell)));
  return (exact ?? (alike.length === 1 ? alike[0] : undefined))?.id;
}

/** Each row as someone to invite, or all that is wrong with it. */
export function readUserRows(
  table: Pick<Table, 'header' | 'rows'>,
  columns: readonly Column[],
  known: { roles: readonly Nameable[]; sites: readonly Nameable[] },
): ReadUserRow[] {
  const choices = new Map([
    ['role', { as: 'roleId', find: (cell: string) => idIn(known.roles, cell), code: 'ImportRoleUnknown' as const }],
    [
      'homeSite',
      { as: 'homeSiteId', find: (cell: string) => idIn(known.sites, cell), code: 'ImportSiteUnknown' as const },
    ],
    ['lmsRole', { as: 'lmsRole', find: lmsRoleIn, code: 'ImportLmsRoleUnknown' as const }],
  ]);
  const locate = (fault: FieldFault): RowFault => ({
    ...fault,
    column: columns.find(({ field }) => field === fault.field)?.header ?? null,
  });
  const overflowOf = overflowIn(table);
  return table.rows.map((row) => {
    const { line, cells } = row;
    const overflow = overflowOf(row);
    if (overflow) return { line, cells, user: null, faults: [{ field: '', column: null, ...overflow }] };
    const input: Record<string, string | undefined> = { firstName: '', lastName: '', email: '' };
    const faults: FieldFault[] = [];
    for (const { index, field } of columns) {
      const cell = cells[index];
      if (!field || !cell || isNullMark(cell)) continue;
      const choice = choices.get(field);
      const value = choice ? choice.find(cell) : cell;
      const fault = damageIn(cell) ?? (choice && !value ? faultIn(cell, choice.code).fault : undefined);
      if (fault) faults.push({ field, ...fault });
      else input[choice?.as ?? field] = value;
    }
    const checked = check(newUserSchema, input);
    if (checked.ok && faults.length === 0) return { line, cells, user: checked.value, faults: [] };
    const broken = checked.ok ? [] : checked.faults.filter(({ field }) => !faults.some((one) => one.field === field));
    return { line, cells, user: null, faults: [...faults, ...broken].map(locate) };
  });
}
