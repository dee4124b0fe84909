import { assign, fromPromise, setup } from 'xstate';
import { ANY_STUDY, type AgreementType } from '#domain/agreements/contact-state.ts';
import { failureOf, isRefusal, type Failure } from '#domain/platform/failure.ts';
import { unbound } from '../shared/unbound.ts';

interface Input {
  /** There, both types are offered and neither is chosen beforehand. */
  isOnBoard: boolean;
  /** In the add form: the file waits until the person exists. */
  isNewPerson: boolean;
  /** That of the form which is already on the record. */
  storedType: AgreementType | null;
}

interface Context extends Omit<Input, 'storedType'> {
  type: AgreementType | null;
  isReplacing: boolean;
  awaitsPerson: boolean;
  failure: Failure | null;
}

type Event =
  | { type: 'chooseType'; agreementType: AgreementType | null }
  | { type: 'choose' | 'acceptName' | 'proceed' | 'remove' | 'cancel' | 'retry' | 'saveWithoutFile' | 'personCreated' };

/** The file and its progress stay with the screen's hook: the chart holds only the step. */
export const agreementUploadMachine = setup({
  types: { input: {} as Input, context: {} as Context, events: {} as Event },
  actors: { check: fromPromise<void>(unbound), upload: fromPromise<void, { type: AgreementType | null }>(unbound) },
  guards: {
    isTypeOpen: ({ context }) => context.isOnBoard && !context.isReplacing,
    hasType: ({ context }) => context.type !== null,
    lacksFile: ({ context }) => context.awaitsPerson && context.isOnBoard && context.type !== null,
    awaitsPerson: ({ context }) => context.awaitsPerson,
    isNewPerson: ({ context }) => context.isNewPerson,
    isMisnamed: (_, { error }: { error: unknown }) => failureOf(error).params?.cleaned !== undefined,
    isRefusal: (_, { error }: { error: unknown }) => isRefusal(failureOf(error)),
  },
  actions: {
    keepFailure: assign({ failure: (_, { error }: { error: unknown }) => failureOf(error) }),
    refuse: assign({ failure: (_, { code }: { code: string }) => ({ status: 400, code }) }),
    keepType: assign(({ event }) => (event.type === 'chooseType' ? { type: event.agreementType, failure: null } : {})),
    forgetFailure: assign({ failure: null }),
  },
}).createMachine({
  id: 'agreementUpload',
  context: ({ input: { storedType, ...input } }) => ({
    ...input,
    type: storedType ?? (input.isOnBoard ? null : ANY_STUDY),
    isReplacing: storedType !== null,
    awaitsPerson: input.isNewPerson,
    failure: null,
  }),
  initial: 'ready',
  states: {
    ready: {
      on: {
        chooseType: {
          guard: 'isTypeOpen',
          actions: 'keepType',
        },
        choose: [
          { guard: 'hasType', target: 'checking' },
          { actions: { type: 'refuse', params: { code: 'AgreementTypeRequired' } } },
        ],
        saveWithoutFile: { guard: 'lacksFile', target: 'fileMissing' },
      },
    },
    fileMissing: {
      entry: { type: 'refuse', params: { code: 'AgreementFileRequired' } },
      on: {
        chooseType: { target: 'ready', actions: 'keepType' },
        choose: 'checking',
        saveWithoutFile: { target: 'fileMissing', reenter: true },
      },
    },
    checking: {
      entry: 'forgetFailure',
      invoke: {
        id: 'check',
        src: 'check',
        onDone: 'confirming',
        onError: [
          {
            guard: { type: 'isMisnamed', params: ({ event }) => event },
            target: 'misnamed',
            actions: { type: 'keepFailure', params: ({ event }) => event },
          },
          { target: 'ready', actions: { type: 'keepFailure', params: ({ event }) => event } },
        ],
      },
    },
    misnamed: { exit: 'forgetFailure', on: { acceptName: 'confirming', cancel: 'ready' } },
    confirming: {
      on: { proceed: [{ guard: 'awaitsPerson', target: 'waiting' }, { target: 'uploading' }], cancel: 'ready' },
    },
    waiting: {
      on: { personCreated: { target: 'uploading', actions: assign({ awaitsPerson: false }) }, remove: 'ready' },
    },
    uploading: {
      on: { cancel: 'ready' },
      invoke: {
        id: 'upload',
        src: 'upload',
        input: ({ context: { type } }) => ({ type }),
        onDone: [
          { guard: 'isNewPerson', target: 'finished' },
          { target: 'ready', actions: assign({ isReplacing: true }) },
        ],
        onError: [
          {
            guard: { type: 'isRefusal', params: ({ event }) => event },
            target: 'ready',
            actions: { type: 'keepFailure', params: ({ event }) => event },
          },
          { target: 'interrupted', actions: { type: 'keepFailure', params: ({ event }) => event } },
        ],
      },
    },
    interrupted: { exit: 'forgetFailure', on: { retry: 'uploading', remove: 'ready' } },
    finished: { type: 'final' },
  },
});
