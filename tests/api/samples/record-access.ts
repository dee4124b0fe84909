import { randomUUID } from 'node:crypto';
import { boardOf } from '../../support/board.ts';
import { succeeded } from '../../support/http.ts';
import type { Samples } from '../../support/endpoint-samples.ts';

export default {
  records: {
    requestId: async () => randomUUID(),
    contactId: async (tenant, { cardId, secret }) =>
      (
        await succeeded(
          tenant.recruiter.post(`${boardOf(tenant).path}/card/${cardId}/contacts`, {
            method: 'CALL',
            outcome: 'REACHED',
            note: secret,
          }),
        )
      ).contactId,
  },
  refusesScripts: ['requestSignature', 'issueSignature', 'unlockProfile'],
} satisfies Samples;
