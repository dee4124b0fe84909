import type { Stage } from './driver.ts';

/** For a workflow of the admin area: the signed-in recruiter is made an administrator first. */
export async function openAsAdministrator({ tenant, open }: Stage, address: string) {
  await tenant.sql(
    'update users set role_id = $1 where id = $2',
    tenant.roleIds.Administrator,
    tenant.recruiter.userId,
  );
  await open(address);
}
