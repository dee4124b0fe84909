import { userStatusLifecycle } from '../../lifecycles/user-status.ts';
import { accountSetupMachine } from '../../workflows/users/account-setup.ts';
import { fails, NO_ANSWER, register, succeeds } from '../entry.ts';

export const userStatus = register(userStatusLifecycle, {
  kind: 'lifecycle',
  belongsToNoStudy: true,
  starts: { 'someone has been invited': undefined },
});

const OUTCOMES = {
  succeeds: succeeds(),
  'finds that the link has expired': fails(410, 'InvitationExpired'),
  'gets no answer': NO_ANSWER,
};

export const accountSetup = register(accountSetupMachine, {
  kind: 'workflow',
  starts: { "an invitation's link is opened": undefined },
  calls: { checkLink: OUTCOMES, save: OUTCOMES },
  ignoredContext: ['failure'],
});
