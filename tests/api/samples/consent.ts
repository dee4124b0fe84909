import { reviewTimes } from '../../support/digital.ts';
import type { Samples } from '../contract.test.ts';

export default {
  publicCalls: ['enterPortal', 'renewPortalLink'],
  values: { scheduleConsentReview: reviewTimes },
} satisfies Samples;
