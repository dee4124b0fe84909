import { simplePdf } from '#server/demo/simple-pdf.ts';
import { fileForm, succeeded } from '../../support/http.ts';
import type { Samples } from '../../support/endpoint-samples.ts';

const letter = (name: string, fields = {}) => fileForm(simplePdf([['Letter']]), `${name}.pdf`, fields);
const comment = () => letter('Note', { commentText: '<p>Called</p>' });

export default {
  records: {
    attachmentId: async ({ admin }, { participantId, secret }) =>
      (await succeeded(admin.post(`~/participant/${participantId}/attachment`, letter(secret)))).attachmentId,
    commentId: async ({ admin, studyId, siteId }, { cardId, secret }) =>
      (
        await succeeded(
          admin.post(
            `~/study/${studyId}/site-study/${siteId}/record/${cardId}/comment`,
            letter(secret, { commentText: secret }),
          ),
        )
      ).commentId,
  },
  uploads: {
    addParticipantAttachment: () => letter('Letter'),
    updateParticipantAttachment: () => letter('Letter', { version: '1' }),
    addParticipantComment: comment,
    addCardComment: comment,
  },
} satisfies Samples;
