import { addApprovedForm } from '../../support/forms.ts';
import { assignTo } from '../../support/submissions.ts';
import type { Samples } from '../../support/endpoint-samples.ts';

export default {
  records: {
    diaryId: async (tenant) => {
      const { formId } = await addApprovedForm(tenant, { name: 'Diary', formType: 'EPRO' });
      const [{ id }] = await tenant.sql(
        `insert into diaries (study_id, form_id, frequency, starts_at_step) values ($1, $2, 'DAILY', 'CONSENT') returning id`,
        tenant.studyId,
        formId,
      );
      return id;
    },
    deliveryId: async (tenant, { cardId, participantId, studyId, siteId }) => {
      const [{ id }] = await tenant.sql(
        `with invite as (
           insert into dct_invites (card_id, participant_id, study_id, site_id, state, channels, language)
           values ($1, $2, $3, $4, 'inviteSent', '{EMAIL}', 'en') on conflict (card_id) do update set language = 'en' returning id)
         insert into participant_messages (card_id, participant_id, study_id, site_id, invite_id, kind, channel, status)
         select $1, $2, $3, $4, id, 'invitation', 'EMAIL', 'sent' from invite returning id`,
        cardId,
        participantId,
        studyId,
        siteId,
      );
      return id;
    },
    taskId: async (tenant, ids) => {
      const form = await addApprovedForm(tenant, { name: 'Own form', formType: 'PARTICIPANT_ASSIGNED' });
      return (await assignTo(tenant, ids, form)).submissionId;
    },
  },
} satisfies Samples;
