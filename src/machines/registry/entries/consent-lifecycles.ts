import { consentLifecycle } from '../../lifecycles/consent.ts';
import { dctStatusLifecycle } from '../../lifecycles/dct-status.ts';
import { register } from '../entry.ts';

export const dctStatus = register(dctStatusLifecycle, {
  kind: 'lifecycle',
  starts: { 'someone without a consent': undefined, 'someone who consented on paper': { hasConsent: true } },
});

export const consent = register(consentLifecycle, { kind: 'lifecycle', starts: { 'a signature': undefined } });
