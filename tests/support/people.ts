import { randomBytes } from 'node:crypto';
import { send, succeeded } from './http.ts';
import { nextMailTo } from './mail.ts';
import type { Staff } from './tenant.ts';
import type { ServerAddress } from './test-server.ts';

export const NEW_PASSWORD = 'Fresh-pass2!';

export const newAddress = () => `nadia@${randomBytes(6).toString('hex')}.test`;

export const publicCall = (server: ServerAddress, path: string, body: object) =>
  send(`${server.url}/api/public/${path}`, 'POST', body);

export async function nextLinkTo(server: ServerAddress, email: string) {
  const mail = await nextMailTo(server, email);
  return { ...mail, token: new URL(mail.link).hash.slice(1) };
}

/** Invites someone, and reads their mail. */
export async function invite(server: ServerAddress, admin: Staff, fields: object = {}) {
  const user = await succeeded(
    admin.post('~/admin/user', { firstName: 'Nadia', lastName: 'Côté', email: newAddress(), ...fields }),
  );
  return { ...user, ...(await nextLinkTo(server, user.email)) };
}

const EDITS = ['VIEW', 'CONTRIBUTE', 'OWN'];

/** For a tenant's plan: its monitor manages users and roles, and holds little else. */
export function withManager(plan: any) {
  plan.roles.push({
    name: 'Manager',
    abilities: { ADMIN_MENU: ['VIEW'], ADMIN_USERS: EDITS, ADMIN_ROLES: EDITS, PORTFOLIO: ['VIEW'] },
  });
  plan.users.find(({ lastName }: any) => lastName === 'monitor').role = 'Manager';
}

/** For a tenant's plan: `admin` is its only administrator. */
export function withOneAdministrator(plan: any) {
  plan.users.find(({ lastName }: any) => lastName === 'otherSite').role = 'Recruiter';
}
