import { assign, setup } from 'xstate';
import type { VersionState } from '#domain/forms/form.ts';

export type FormEvent = 'edit' | 'submit' | 'sendBack' | 'approve' | 'approveMedically' | 'deactivate' | 'reactivate';

export interface FormFacts {
  hasQuestions: boolean;
  /** The state that its latest version keeps while the form is deactivated. */
  versionState: VersionState;
}

const leaving = (versionState: VersionState) =>
  ({ deactivate: { target: 'deactivated', actions: { type: 'remember', params: { versionState } } } }) as const;

/** A form's latest version. Editing an approved one starts the next, and the approved one stays in use meanwhile. */
export const formLifecycle = setup({
  types: {
    context: {} as FormFacts,
    input: {} as Partial<FormFacts> | undefined,
    events: {} as { [Type in FormEvent]: { type: Type } }[FormEvent],
  },
  guards: {
    hasQuestions: ({ context }) => context.hasQuestions,
    wasPending: ({ context }) => context.versionState === 'reviewPending',
    wasQcApproved: ({ context }) => context.versionState === 'qcApproved',
    wasMedicallyApproved: ({ context }) => context.versionState === 'medicalApproved',
  },
  actions: { remember: assign((_, kept: { versionState: VersionState }) => kept) },
}).createMachine({
  id: 'formLifecycle',
  context: ({ input }) => ({ hasQuestions: true, versionState: 'draft', ...input }),
  initial: 'draft',
  states: {
    draft: { on: { edit: 'draft', submit: { guard: 'hasQuestions', target: 'reviewPending' }, ...leaving('draft') } },
    reviewPending: { on: { edit: 'draft', sendBack: 'draft', approve: 'qcApproved', ...leaving('reviewPending') } },
    qcApproved: { on: { edit: 'draft', approveMedically: 'medicalApproved', ...leaving('qcApproved') } },
    medicalApproved: { on: { edit: 'draft', ...leaving('medicalApproved') } },
    deactivated: {
      on: {
        reactivate: [
          { guard: 'wasMedicallyApproved', target: 'medicalApproved' },
          { guard: 'wasQcApproved', target: 'qcApproved' },
          { guard: 'wasPending', target: 'reviewPending' },
          { target: 'draft' },
        ],
      },
    },
  },
});
