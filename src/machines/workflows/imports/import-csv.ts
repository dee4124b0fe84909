import { assign, fromPromise, setup } from 'xstate';
import {
  countRows,
  type DateChoices,
  type DuplicateChoices,
  type JudgedRow,
  type Mapping,
} from '#domain/imports/report.ts';
import { failureOf, type Failure } from '#domain/platform/failure.ts';
import { unbound } from '../shared/unbound.ts';

/** How the file is to be read. */
export interface Reading extends DateChoices {
  mapping?: Mapping;
  /** The batch in hand, of a file that is over the limit. */
  part?: number;
}

export interface Submission {
  reading: Reading;
  choices: DuplicateChoices;
  /** The same for every retry of one import, so that the server acts once. */
  attempt: number;
}

/** What a preview decides. The rows themselves stay out of the machine. */
export interface Findings {
  newRows: number;
  duplicateRows: number;
}

interface Context extends Submission, Findings {
  parts: number;
  failure: Failure | null;
}

type Event =
  | { type: 'choose' }
  | { type: 'adjust'; reading: Reading }
  | { type: 'pickDuplicates'; choices: DuplicateChoices }
  | { type: 'sendInBatches' }
  | { type: 'import' }
  | { type: 'nextBatch' }
  | { type: 'cancel' }
  | { type: 'retry' }
  | { type: 'startOver' };

export function findingsIn(rows: readonly JudgedRow[]): Findings {
  const { imported, skipped } = countRows(rows, {});
  return { newRows: imported, duplicateRows: skipped };
}

const UNREAD = { reading: {}, choices: {}, parts: 1, newRows: 0, duplicateRows: 0, failure: null };

/** Knows nothing of what the rows are: its hook binds the calls, and the server states the limit. */
export const importCsvMachine = setup({
  types: {
    context: {} as Context,
    events: {} as Event,
    tags: {} as 'picking' | 'previewing' | 'busy' | 'sending',
  },
  actors: {
    preview: fromPromise<Findings, Reading>(unbound),
    submit: fromPromise<void, Submission>(unbound),
    withdraw: fromPromise<void, { attempt: number }>(unbound),
  },
  guards: {
    isOverLimit: (_, { error }: { error: unknown }) => failureOf(error).code === 'ImportTooManyRows',
    lacksColumns: (_, { error }: { error: unknown }) => failureOf(error).code.endsWith('ColumnsMissing'),
    isUnreadable: (_, { error }: { error: unknown }) => [413, 422].includes(failureOf(error).status),
    hasRowsToImport: ({ context: { newRows, duplicateRows, choices } }) =>
      newRows > 0 || (duplicateRows > 0 && (choices.duplicates === 'add' || Boolean(choices.addLines?.length))),
    hasMoreBatches: ({ context }) => (context.reading.part ?? 1) < context.parts,
  },
  actions: {
    forgetFile: assign(UNREAD),
    forgetFailure: assign({ failure: null }),
    // Only these members: a refusal can quote the file's rows.
    keepFailure: assign((_, { error }: { error: unknown }) => {
      const { status, code, params } = failureOf(error);
      return { failure: { status, code, params } };
    }),
    keepBatchCount: assign({ parts: ({ context }) => Number(context.failure?.params?.parts ?? 1) }),
    keepFindings: assign((_, findings: Findings) => findings),
    adjustReading: assign(({ context }, { reading }: { reading: Reading }) => ({
      reading: { ...context.reading, ...reading },
    })),
    keepChoices: assign((_, { choices }: { choices: DuplicateChoices }) => ({ choices })),
    // Another reading can make other rows the duplicates.
    forgetChoices: assign({ choices: {} }),
    takeNextBatch: assign({ reading: ({ context: { reading } }) => ({ ...reading, part: (reading.part ?? 0) + 1 }) }),
    beginAttempt: assign({ attempt: ({ context }) => context.attempt + 1 }),
  },
}).createMachine({
  id: 'importCsv',
  context: { ...UNREAD, attempt: 0 },
  initial: 'choosing',
  states: {
    choosing: { tags: 'picking', entry: 'forgetFile', on: { choose: 'reading' } },
    reading: {
      tags: ['previewing', 'busy'],
      entry: ['forgetFailure', 'forgetChoices'],
      invoke: {
        id: 'preview',
        src: 'preview',
        input: ({ context }) => context.reading,
        onDone: { target: 'reviewing', actions: { type: 'keepFindings', params: ({ event }) => event.output } },
        onError: [
          {
            guard: { type: 'isOverLimit', params: ({ event }) => event },
            target: 'offeringBatches',
            actions: [{ type: 'keepFailure', params: ({ event }) => event }, 'keepBatchCount'],
          },
          {
            guard: { type: 'lacksColumns', params: ({ event }) => event },
            target: 'mappingColumns',
            actions: { type: 'keepFailure', params: ({ event }) => event },
          },
          {
            guard: { type: 'isUnreadable', params: ({ event }) => event },
            target: 'unreadable',
            actions: { type: 'keepFailure', params: ({ event }) => event },
          },
          { target: 'readFailed', actions: { type: 'keepFailure', params: ({ event }) => event } },
        ],
      },
      on: {
        adjust: { target: 'reading', reenter: true, actions: { type: 'adjustReading', params: ({ event }) => event } },
        startOver: 'choosing',
      },
    },
    unreadable: { tags: 'picking', on: { choose: { target: 'reading', actions: 'forgetFile' } } },
    readFailed: { on: { retry: 'reading', startOver: 'choosing' } },
    offeringBatches: { on: { sendInBatches: { target: 'reading', actions: 'takeNextBatch' }, startOver: 'choosing' } },
    mappingColumns: {
      tags: 'previewing',
      on: {
        adjust: { target: 'reading', actions: { type: 'adjustReading', params: ({ event }) => event } },
        startOver: 'choosing',
      },
    },
    reviewing: {
      tags: 'previewing',
      on: {
        adjust: { target: 'reading', actions: { type: 'adjustReading', params: ({ event }) => event } },
        pickDuplicates: { actions: { type: 'keepChoices', params: ({ event }) => event } },
        import: { guard: 'hasRowsToImport', target: 'importing', actions: 'beginAttempt' },
        nextBatch: { guard: 'hasMoreBatches', target: 'reading', actions: 'takeNextBatch' },
        startOver: 'choosing',
      },
    },
    importing: {
      tags: ['sending', 'busy'],
      entry: 'forgetFailure',
      invoke: {
        id: 'submit',
        src: 'submit',
        input: ({ context: { reading, choices, attempt } }) => ({ reading, choices, attempt }),
        onDone: 'imported',
        onError: { target: 'importFailed', actions: { type: 'keepFailure', params: ({ event }) => event } },
      },
      on: { cancel: 'cancelling' },
    },
    // The server may have committed without our hearing of it, so even giving up has to tell it.
    importFailed: { on: { retry: 'importing', cancel: 'cancelling' } },
    cancelling: {
      tags: ['sending', 'busy'],
      entry: 'forgetFailure',
      invoke: {
        id: 'withdraw',
        src: 'withdraw',
        input: ({ context: { attempt } }) => ({ attempt }),
        onDone: 'reviewing',
        onError: { target: 'cancelFailed', actions: { type: 'keepFailure', params: ({ event }) => event } },
      },
    },
    cancelFailed: { on: { retry: 'cancelling', startOver: 'choosing' } },
    imported: {
      on: {
        nextBatch: { guard: 'hasMoreBatches', target: 'reading', actions: 'takeNextBatch' },
        startOver: 'choosing',
      },
    },
  },
});
