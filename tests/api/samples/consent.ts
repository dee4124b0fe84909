import { randomUUID } from 'node:crypto';
import { simplePdf } from '#server/demo/simple-pdf.ts';
import { addConsentVersion, recordOnPaper, reviewTimes } from '../../support/digital.ts';
import { fileForm, succeeded } from '../../support/http.ts';
import { day } from '../../support/visits.ts';
import type { Samples } from '../../support/endpoint-samples.ts';

const copy = (fields = {}) => fileForm(simplePdf([['Consent']]), 'Consent.pdf', fields);

export default {
  records: {
    consentId: async (tenant, ids) => {
      const { consentVersionId } = await addConsentVersion(tenant, { label: randomUUID() });
      const signer = { representativeName: ids.secret, representativeRelationship: 'Son' };
      const file = new File([simplePdf([['Consent']]) as BlobPart], `${ids.secret}.pdf`);
      return (await succeeded(recordOnPaper(tenant, ids, { consentVersionId, file, ...signer }))).consents[0].consentId;
    },
  },
  publicCalls: ['enterPortal', 'renewPortalLink'],
  values: {
    scheduleConsentReview: reviewTimes,
    addConsentVersion: () => ({ versionDate: day(-1), formId: null }),
    withdrawConsent: () => ({ withdrawnOn: day() }),
  },
  uploads: {
    recordPaperConsent: ({ userId }) =>
      copy({ consentVersionId: randomUUID(), consentedOn: day(), obtainedBy: userId }),
    addSignedCopy: () => copy(),
  },
} satisfies Samples;
