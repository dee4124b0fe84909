import type { AuditRecord, Change } from '#contract/activity.ts';
import { id } from '#domain/platform/values.ts';

type Values = Record<string, unknown> | null;
export type AuditRow = Omit<AuditRecord, 'changes' | 'description'> & { oldValues: Values; newValues: Values };

const VERBS: Record<string, string> = {
  create: 'added',
  update: 'changed',
  delete: 'removed',
  view: 'viewed',
  list: 'listed',
  export: 'exported',
};

const SENTENCES: Record<string, string> = {
  'sign-in': 'signed in',
  'sign-in-failed': 'failed to sign in',
  'locked-out': 'was locked out',
  'sign-out': 'signed out',
  token: 'was issued a script token',
  'view-locked': 'found a profile locked',
  refused: 'was refused access',
  'hidden-match': 'was told that a matching person exists',
};

/** The API's name for a column. */
const fieldOf = (column: string): string =>
  column === 'diagnosis_year' ? column : column.replace(/_(\w)/g, (_, letter: string) => letter.toUpperCase());

function changesOf({ oldValues, newValues, redacted }: AuditRow): Change[] {
  const valueIn = (values: Values, column: string): unknown => (redacted ? null : (values?.[column] ?? null));
  return Object.keys({ ...oldValues, ...newValues }).map((column) => ({
    field: fieldOf(column),
    before: valueIn(oldValues, column),
    after: valueIn(newValues, column),
  }));
}

function describe({ displayName, isByParticipant, action, recordType }: AuditRow): string {
  const deed = SENTENCES[action] ?? `${VERBS[action] ?? action} ${recordType?.replaceAll('_', ' ') ?? 'records'}`;
  return `${displayName ?? (isByParticipant ? 'The participant' : 'The system')} ${deed}`;
}

export const toAuditRecord = (row: AuditRow): AuditRecord => ({
  ...row,
  description: describe(row),
  changes: changesOf(row),
  recordName: row.redacted ? null : row.recordName,
  reason: row.redacted ? null : row.reason,
});

/** The ids among a record's old and new values. */
export const idsIn = ({ changes }: AuditRecord): string[] =>
  changes
    .filter(({ field }) => /(Ids?|By)$/.test(field))
    .flatMap(({ before, after }) => [before, after].flat().flatMap((value) => id.safeParse(value).data ?? []));
