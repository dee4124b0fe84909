import { portalConsentMachine } from '../../workflows/portal/portal-consent.ts';
import { portalEntryMachine } from '../../workflows/portal/portal-entry.ts';
import { fails, NO_ANSWER, register, succeeds } from '../entry.ts';

export const portalEntry = register(portalEntryMachine, {
  kind: 'workflow',
  starts: { 'a participant has opened their link': undefined },
  calls: {
    check: {
      succeeds: succeeds(),
      'finds the date wrong': fails(403, 'PortalBirthDateWrong', { left: 4 }),
      'finds the link expired': fails(410, 'PortalLinkExpired'),
      'finds too many wrong dates': fails(403, 'PortalLocked'),
    },
    sendLink: { succeeds: succeeds(), 'gets no answer': NO_ANSWER },
  },
  ignoredContext: ['failure'],
});

export const portalConsent = register(portalConsentMachine, {
  kind: 'workflow',
  starts: { 'a participant has filled in the consent on the day of its review': undefined },
  calls: {
    sendSignature: { succeeds: succeeds(), 'gets no answer': NO_ANSWER },
    sendRefusal: { succeeds: succeeds(), 'gets no answer': NO_ANSWER },
  },
  ignoredContext: ['failure'],
});
