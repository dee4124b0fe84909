import { fileForm, succeeded } from '../../support/http.ts';
import type { Tenant } from '../../support/tenant.ts';

export default {
  records: {
    roleId: async ({ admin }: Tenant) =>
      (await succeeded(admin.post('~/admin/role', { roleName: 'Planted', abilities: { PORTFOLIO: ['VIEW'] } }))).roleId,
  },
  values: {
    addRole: () => ({ abilities: { PORTFOLIO: ['VIEW'] } }),
    updateRole: () => ({ roleName: 'Renamed' }),
    inviteUser: () => ({ email: 'sample@example.org' }),
    listUsers: () => ({ search: '' }),
    exportUsers: () => ({ search: '' }),
  },
  uploads: { importUsers: () => fileForm('firstName,lastName,email\nAda,Sample,ada.sample@example.org\n') },
  publicCalls: [
    'readAccountLink',
    'redeemAccountLink',
    'requestPasswordReset',
    'changePassword',
    'readFirstRun',
    'finishFirstRun',
  ],
};
