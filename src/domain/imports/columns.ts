import { compactText } from '../platform/text.ts';
import type { Table } from './read-table.ts';
import type { Column, Mapping } from './report.ts';

/** For each field, the other headers that mean it, best first, separated by commas. */
export type Spellings<Field extends string> = Partial<Record<Field, string>>;

const SAMPLES = 3;
const MAX_SAMPLE_LENGTH = 60;
const GOVERNMENT_NUMBER =
  /^(patient|participant)?(ssn|sin|nas)(no|num|number)?$|social(security|insurance)|(assurance|securite)sociale|^passe?port|^drivers|permisdeconduire/;

/** Without case, accents, punctuation, or a remark in brackets such as "(kg)". */
const keyOf = (header: string): string => compactText(header.slice(0, 200).replace(/[([].*[)\]]/, ''));

function samplesOf({ rows }: Table, index: number): string[] {
  const samples = new Set<string>();
  for (const { cells } of rows) {
    if (cells[index]) samples.add(cells[index].slice(0, MAX_SAMPLE_LENGTH));
    if (samples.size === SAMPLES) break;
  }
  return [...samples];
}

/** The columns that one kind of record can be imported from. */
export class ColumnDictionary<Field extends string> {
  readonly #keys: (readonly [Field, string[]])[];
  readonly #known: Set<string>;
  readonly #neverRead: readonly string[];

  /** A field's own name always means it. `neverRead` are headers of our exports that only look like a field's. */
  constructor(fields: readonly Field[], spellings: Spellings<Field>, neverRead: readonly string[] = []) {
    this.#keys = fields.map((field) => [field, [field, ...(spellings[field]?.split(',') ?? [])].map(keyOf)]);
    this.#known = new Set(this.#keys.flatMap(([, keys]) => keys));
    this.#neverRead = neverRead;
  }

  readonly isKnown = (header: string): boolean => this.#known.has(keyOf(header));

  /** Every column that holds anything. Each field takes the column that `chosen` gives it, or else its best spelling. */
  understand(table: Table, chosen: Mapping<Field> = {}): Column[] {
    const keys = table.header.map(keyOf);
    const columns = table.header.map((header, index): Column => {
      const unread = { index, header, field: null };
      if (GOVERNMENT_NUMBER.test(keys[index] ?? '')) return { ...unread, status: 'withheld', samples: [] };
      return { ...unread, status: 'ignored', samples: samplesOf(table, index) };
    });
    const readable = columns.filter(({ status }) => status !== 'withheld');
    const open = readable.filter(({ index, header }) => !(index in chosen) && !this.#neverRead.includes(header));
    const claims = this.#keys.map(([field, spellings]) => ({
      field,
      candidates: [
        ...readable.filter(({ index }) => chosen[index] === field),
        ...spellings.flatMap((key) => open.filter(({ index }) => keys[index] === key)),
      ],
    }));
    for (const { field, candidates } of claims) {
      const column = candidates.find(({ status }) => status === 'ignored');
      if (column) Object.assign(column, { field, status: 'used' });
    }
    for (const { field, candidates } of claims) {
      for (const column of candidates.filter(({ status }) => status === 'ignored'))
        Object.assign(column, { repeats: field, status: 'repeated' });
    }
    return columns.filter(({ header, samples }) => header || samples.length > 0);
  }
}
