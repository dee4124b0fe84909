import { addParticipantMachine } from '../../workflows/participants/add-participant.ts';
import { assignToStudyMachine } from '../../workflows/participants/assign-to-study.ts';
import { editParticipantMachine } from '../../workflows/shared/edit-record.ts';
import { fails, NO_ANSWER, register, succeeds } from '../entry.ts';

export const addParticipant = register(addParticipantMachine, {
  kind: 'workflow',
  starts: { 'opened from a board': { linksToStudy: true }, 'opened from the list': { linksToStudy: false } },
  events: {
    submit: { 'a valid form': { submissionKey: 'key' } },
    chooseExisting: { 'the first match': { participantId: 'existing' } },
  },
  calls: {
    countMatches: { 'finds nobody': succeeds(0), 'finds a match': succeeds(1), 'gets no answer': NO_ANSWER },
    create: {
      succeeds: succeeds('created'),
      'is refused as invalid': fails(400, 'InvalidInput'),
      'gets no answer': NO_ANSWER,
    },
    link: { succeeds: succeeds(), 'gets no answer': NO_ANSWER },
  },
});

export const editParticipant = register(editParticipantMachine, {
  kind: 'workflow',
  starts: { 'a participant is open for editing': undefined },
  calls: {
    save: { succeeds: succeeds(), "meets a colleague's edit": fails(409, 'EditConflict'), 'gets no answer': NO_ANSWER },
  },
});

export const assignToStudy = register(assignToStudyMachine, {
  kind: 'workflow',
  starts: { 'two participants are selected': undefined },
  events: { assign: { 'a study and a site': { assignment: { studyId: 'study', siteId: 'site' } } } },
  calls: {
    assign: {
      'accepts everyone': succeeds([]),
      'refuses one person': succeeds([{ participantId: 'participant', code: 'AlreadyInStudy' }]),
      'gets no answer': NO_ANSWER,
    },
  },
});
