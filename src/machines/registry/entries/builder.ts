import { formBuilderMachine } from '../../workflows/builder/form-builder.ts';
import { fails, NO_ANSWER, register, succeeds } from '../entry.ts';

export const formBuilder = register(formBuilderMachine, {
  kind: 'workflow',
  starts: { 'a draft form is open in the builder': undefined },
  events: {
    save: {
      'as a draft': { isForReview: false, faultCount: 0 },
      'for review': { isForReview: true, faultCount: 0 },
      'with a minimum above its maximum': { isForReview: false, faultCount: 1 },
    },
    chooseType: { Screening: { formType: 'SCREENING' } },
  },
  calls: {
    save: {
      succeeds: { ...succeeds(null), onlyIf: ({ isForReview }) => !isForReview },
      'succeeds, ready to send': {
        ...succeeds({ formId: 'form', version: 2 }),
        onlyIf: ({ isForReview }) => isForReview,
      },
      "meets a colleague's edit": fails(409, 'EditConflict'),
      'gets no answer': NO_ANSWER,
    },
    submit: { succeeds: succeeds(), 'gets no answer': NO_ANSWER },
  },
  ignoredContext: ['failure'],
});
