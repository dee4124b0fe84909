import { writeCsv } from '#domain/platform/csv.ts';
import type { User } from '#domain/users/user.ts';

const FIELDS = [
  'firstName',
  'lastName',
  'email',
  'phone',
  'roleName',
  'lmsRole',
  'homeSiteName',
  'status',
  'lastActive',
] as const;

/** Headed with the field names, so that the import reads the file back. */
export const usersCsv = (users: readonly User[]): string =>
  writeCsv([FIELDS, ...users.map((user) => FIELDS.map((field) => user[field] ?? ''))]);
