import { randomUUID } from 'node:crypto';
import { addTelehealthVisit } from '../../support/meetings.ts';
import { day } from '../../support/visits.ts';
import type { Samples } from '../../support/endpoint-samples.ts';

export default {
  records: {
    roomId: async (tenant, ids) => (await addTelehealthVisit(tenant, ids, { title: ids.secret })).encounterId,
    visitRequestId: async (tenant, { cardId, secret }) => {
      const [{ id }] = await tenant.sql(
        `insert into visit_requests (org_id, card_id, participant_id, study_id, site_id, state, preferred_date, part_of_day, contact_method, note)
         select org_id, id, participant_id, study_id, site_id, 'requested', current_date, 'ANY', 'IN_CLINIC', $2 from enrolments where id = $1 returning id`,
        cardId,
        secret,
      );
      return id;
    },
  },
  values: { requestVisit: () => ({ requestId: randomUUID(), preferredDate: day(3) }) },
} satisfies Samples;
