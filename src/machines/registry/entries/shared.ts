import { confirmActionMachine } from '../../workflows/shared/confirm-action.ts';
import { editRecordMachine } from '../../workflows/shared/edit-record.ts';
import { uploadFileMachine } from '../../workflows/shared/upload-file.ts';
import { viewFileMachine } from '../../workflows/shared/view-file.ts';
import { fails, NO_ANSWER, register, succeeds } from '../entry.ts';

export const confirmAction = register(confirmActionMachine, {
  kind: 'workflow',
  starts: { 'a participant is open for editing': undefined },
  events: { ask: { 'to delete the participant': { subject: ['participant'] } } },
  calls: { act: { succeeds: succeeds(), 'gets no answer': NO_ANSWER } },
});

export const editRecord = register(editRecordMachine, {
  kind: 'workflow',
  starts: { 'a site is open for editing': undefined },
  calls: {
    save: { succeeds: succeeds(), "meets a colleague's edit": fails(409, 'EditConflict'), 'gets no answer': NO_ANSWER },
  },
});

export const uploadFile = register(uploadFileMachine, {
  kind: 'workflow',
  starts: { "the organisation's logo can be chosen": undefined },
  calls: {
    upload: { succeeds: succeeds(), 'is refused as no image': fails(415, 'FileNotImage'), 'gets no answer': NO_ANSWER },
  },
});

export const viewFile = register(viewFileMachine, {
  kind: 'workflow',
  starts: { "a comment's PDF is opened": undefined },
  calls: { load: { succeeds: succeeds(), 'gets no answer': NO_ANSWER } },
});
