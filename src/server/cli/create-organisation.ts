import { check } from '#domain/platform/faults.ts';
import { foundingSchema, type Founding } from '#domain/users/founding.ts';
import { foundOrganisation } from '../features/accounts/founding.ts';
import { linkAddress } from '../features/accounts/links.ts';
import { describeFault } from '../platform/http/problem.ts';
import { OperatorError } from '../platform/operator-error.ts';
import type { Server, Storage } from '../platform/platform.ts';

const FLAGS: Record<string, string> = {
  organisationName: '--name',
  siteName: '--site',
  timeZone: '--time-zone',
  firstName: '--first-name',
  lastName: '--last-name',
  email: '--email',
} satisfies Record<keyof Founding, string>;

/** Answers with the administrator's one-time link. */
export async function createOrganisation(
  { database }: Storage,
  server: Pick<Server, 'settings' | 'publicUrl'>,
  given: Founding,
): Promise<string> {
  const checked = check(foundingSchema, given);
  if (!checked.ok)
    throw new OperatorError(
      checked.faults.map((fault) => `${FLAGS[fault.field]}: ${describeFault(fault).message}`).join('\n'),
    );
  const { organisationName } = checked.value;
  const { token } = await database.transaction(async ({ sql }) => {
    const existing = await sql.selectFrom('organisations').select(['name', 'isDemo']).execute();
    if (existing.some(({ isDemo }) => isDemo))
      throw new OperatorError('This database is a demo, whose passwords are public. Choose another --data-dir.');
    if (existing.some(({ name }) => name.toLowerCase() === organisationName.toLowerCase()))
      throw new OperatorError(`There is already an organisation called ${organisationName}.`);
    return foundOrganisation(sql, checked.value);
  });
  return linkAddress(server, token, 'en');
}
