import { succeeded } from '../../support/http.ts';
import { planned } from '../../support/visits.ts';
import type { Samples } from '../../support/endpoint-samples.ts';

export default {
  records: {
    groupId: async ({ admin, studyId }) =>
      (await succeeded(admin.post(`~/study/${studyId}/group`, { name: 'Cohort 1' }))).groupId,
    // Its form is written directly, because the sample form is not approved.
    visitId: async ({ admin, studyId, sql }, { formId }) => {
      const { visitId } = await succeeded(admin.post(`~/study/${studyId}/visit`, planned('Week 1', 7)));
      if (formId)
        await sql(
          `insert into visit_forms (study_id, visit_id, form_id, position, assignment_type) values ($1, $2, $3, 1, 'ONE_TIME')`,
          studyId,
          visitId,
          formId,
        );
      return visitId;
    },
  },
  values: {
    assignGroup: (ids) => ({ groupId: ids.groupId, participantIds: [ids.participantId] }),
    reorderVisitForms: (ids) => ({ formIds: [ids.formId] }),
  },
} satisfies Samples;
