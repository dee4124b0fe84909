import { ANY_STUDY, CONDITION_AREA_ONLY } from '#domain/agreements/contact-state.ts';
import { agreementUploadMachine } from '../../workflows/participants/agreement-upload.ts';
import { fails, NO_ANSWER, register, succeeds } from '../entry.ts';

export const agreementUpload = register(agreementUploadMachine, {
  kind: 'workflow',
  starts: {
    'a record has no agreement': { isOnBoard: false, isNewPerson: false, storedType: null },
    'a record has a signed form': { isOnBoard: false, isNewPerson: false, storedType: ANY_STUDY },
    'a participant is being added from a board': { isOnBoard: true, isNewPerson: true, storedType: null },
  },
  events: {
    chooseType: {
      'for the condition area only': { agreementType: CONDITION_AREA_ONLY },
      'as none': { agreementType: null },
    },
  },
  calls: {
    check: {
      succeeds: succeeds(),
      'finds no PDF': fails(415, 'FileNotPdf'),
      'finds brackets in the name': fails(400, 'FileNameInvalid', { characters: '( )', cleaned: 'Consent 1.pdf' }),
    },
    upload: { succeeds: succeeds(), 'is refused as damaged': fails(400, 'FileDamaged'), 'gets no answer': NO_ANSWER },
  },
});
