import { succeeded } from '../../support/http.ts';
import { addPerson, type Tenant } from '../../support/tenant.ts';
import type { Samples } from '../../support/endpoint-samples.ts';

const addNamesake = async ({ recruiter }: Tenant, lastName: string) =>
  (await addPerson(recruiter, { lastName })).participantId;

export default {
  records: {
    otherId: (tenant) => addNamesake(tenant, 'Bélanger'),
    // The hidden record has the secret name too, and is not itself restricted.
    mergeId: async (tenant, { participantId, secret }) => {
      const { version } = await succeeded(tenant.admin.get(`~/participant/${participantId}`));
      const body = { version, otherId: await addNamesake(tenant, secret), otherVersion: 1 };
      return (await succeeded(tenant.admin.post(`~/participant/${participantId}/merge`, body))).mergeId;
    },
  },
} satisfies Samples;
