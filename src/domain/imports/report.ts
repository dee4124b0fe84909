import * as z from 'zod';

export const DATE_ORDERS = ['dayFirst', 'monthFirst'] as const;
export type DateOrder = (typeof DATE_ORDERS)[number];

/** What a file's dates can leave open. Each is also the name of the option that settles it. */
export const DATE_DOUBTS = ['dateOrder', 'shortYears', 'serialDates'] as const;
export type DateDoubt = (typeof DATE_DOUBTS)[number];

export interface DateChoices {
  dateOrder?: DateOrder;
  /** A two-digit year is the latest such year that is not in the future. */
  shortYears?: boolean;
  /** A plain number counts days as a spreadsheet does, from 1900. */
  serialDates?: boolean;
}

/** By a column's position from 0: its field, or null to ignore it. */
export type Mapping<Field extends string = string> = Record<string, Field | null>;

export const columnSchema = z.object({
  index: z.number(),
  header: z.string(),
  field: z.string().nullable(),
  /** `repeated`: another column fills `repeats`. `withheld`: a government number, which is never read. */
  status: z.enum(['used', 'ignored', 'repeated', 'withheld']),
  repeats: z.string().optional(),
  samples: z.array(z.string()),
});
export type Column = z.infer<typeof columnSchema>;

/** `rows` is always the sum of the other three. A dry run counts what an import would do. */
export const countsSchema = z.object({
  rows: z.number(),
  imported: z.number(),
  skipped: z.number(),
  refused: z.number(),
});
export type Counts = z.infer<typeof countsSchema>;

export interface DuplicateChoices {
  duplicates?: 'skip' | 'add';
  /** The duplicates to add although the rest are skipped. */
  addLines?: readonly number[];
}

export interface JudgedRow {
  line: number;
  status: 'new' | 'duplicate' | 'invalid';
}

export function isAdded({ line, status }: JudgedRow, { duplicates, addLines }: DuplicateChoices): boolean {
  return status === 'new' || (status === 'duplicate' && (duplicates === 'add' || Boolean(addLines?.includes(line))));
}

export function countRows(rows: readonly JudgedRow[], choices: DuplicateChoices): Counts {
  const imported = rows.filter((row) => isAdded(row, choices)).length;
  const refused = rows.filter(({ status }) => status === 'invalid').length;
  return { rows: rows.length, imported, skipped: rows.length - imported - refused, refused };
}
