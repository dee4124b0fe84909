import { ANY_STUDY, signedForm, THERAPY } from '../../support/profile.ts';
import { succeeded } from '../../support/http.ts';
import type { Samples } from '../../support/endpoint-samples.ts';

export default {
  records: {
    therapyId: async ({ recruiter }, { participantId, secret }) =>
      (await succeeded(recruiter.post(`~/participant/${participantId}/therapy`, { ...THERAPY, therapyName: secret })))
        .therapyId,
    agreementId: async ({ recruiter }, { participantId, secret }) =>
      (
        await succeeded(
          recruiter.post(`~/participant/${participantId}/contactAgreement`, signedForm(ANY_STUDY, `${secret}.pdf`)),
        )
      ).id,
  },
  values: { saveTherapy: () => THERAPY },
  uploads: { uploadAgreement: () => signedForm(), replaceAgreement: () => signedForm() },
  publicCalls: [
    'getAgreementPage',
    'agreeAsVisitor',
    'openAgreementLink',
    'agreeByLink',
    'getVolunteerPage',
    'volunteer',
  ],
} satisfies Samples;
