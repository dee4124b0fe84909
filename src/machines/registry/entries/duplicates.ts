import { mergeParticipantsMachine } from '../../workflows/participants/merge-participants.ts';
import { fails, NO_ANSWER, register, succeeds } from '../entry.ts';

export const mergeParticipants = register(mergeParticipantsMachine, {
  kind: 'workflow',
  starts: { 'two records are side by side': undefined },
  events: {
    review: {
      'with at most one enrolment in a study': { areBothEnrolled: false },
      'with both enrolled in one study': { areBothEnrolled: true },
    },
  },
  calls: {
    merge: { succeeds: succeeds(), 'finds a record changed': fails(409, 'MergeOutdated'), 'gets no answer': NO_ANSWER },
  },
});
