import { expect, test } from 'vitest';
import { createActor, fromPromise } from 'xstate';
import { FailedCall } from '#domain/platform/failure.ts';
import { importCsvMachine } from '#machines/workflows/imports/import-csv.ts';

const FOUND = { newRows: 2, duplicateRows: 1 };

/** A started machine whose latest call waits for `answer` or `refuse`. */
function start() {
  const calls: any[] = [];
  const deferred = (name: string): any =>
    fromPromise(
      ({ input, signal }) => new Promise((resolve, reject) => calls.push({ name, input, signal, resolve, reject })),
    );
  const actors = { preview: deferred('preview'), submit: deferred('submit'), withdraw: deferred('withdraw') };
  const actor = createActor(importCsvMachine.provide({ actors })).start();
  const settled = () => new Promise(setImmediate).then(() => actor.getSnapshot().value);
  const answer = (output?: unknown) => {
    calls.at(-1).resolve(output);
    return settled();
  };
  const refuse = (status: number, code: string, more = {}) => {
    calls.at(-1).reject(new FailedCall({ status, code, ...more }));
    return settled();
  };
  actor.send({ type: 'choose' });
  return { actor, calls, answer, refuse, can: (type: any) => actor.getSnapshot().can({ type }) };
}

test.each([
  [422, 'ImportWorkbookNotSupported', 'unreadable', 'choose'],
  [413, 'FileTooLarge', 'unreadable', 'choose'],
  [422, 'ImportColumnsMissing', 'mappingColumns', 'startOver'],
  [422, 'ImportTooManyRows', 'offeringBatches', 'sendInBatches'],
  [0, 'NetworkError', 'readFailed', 'retry'],
])('a preview refused with %i %s leads to %s', async (status, code, state, wayOn) => {
  const { actor, refuse, can } = start();
  expect(await refuse(status, code, { columns: [{ samples: ['Ada'] }] })).toBe(state);
  expect([can(wayOn), can('import')]).toEqual([true, false]);
  expect(JSON.stringify(actor.getSnapshot().context)).not.toContain('Ada');
});

test('a file of duplicates can be imported only once some are picked, and a new reading drops the picks', async () => {
  const { actor, answer, can } = start();
  await answer({ newRows: 0, duplicateRows: 2 });
  expect(can('import')).toBe(false);
  actor.send({ type: 'pickDuplicates', choices: { addLines: [3] } });
  expect(can('import')).toBe(true);
  actor.send({ type: 'adjust', reading: { dateOrder: 'dayFirst' } });
  await answer({ newRows: 0, duplicateRows: 2 });
  expect(can('import')).toBe(false);
});

test('a change during a preview replaces that preview, and changes add up', () => {
  const { actor, calls } = start();
  actor.send({ type: 'adjust', reading: { mapping: { 0: 'dob' } } });
  actor.send({ type: 'adjust', reading: { shortYears: true } });
  expect(calls.map(({ signal }) => signal.aborted)).toEqual([true, true, false]);
  expect(calls[2].input).toEqual({ mapping: { 0: 'dob' }, shortYears: true });
});

test('a retry repeats its attempt; a cancelled attempt is withdrawn and never used again', async () => {
  const { actor, calls, answer, refuse } = start();
  await answer(FOUND);
  actor.send({ type: 'import' });
  expect(await refuse(0, 'NetworkError')).toBe('importFailed');
  actor.send({ type: 'retry' });
  actor.send({ type: 'cancel' });
  expect(await refuse(0, 'NetworkError')).toBe('cancelFailed');
  actor.send({ type: 'retry' });
  expect(await answer()).toBe('reviewing');
  actor.send({ type: 'import' });
  expect(await answer()).toBe('imported');
  expect(calls.slice(1).map(({ name, input }) => `${name} ${input.attempt}`)).toEqual([
    'submit 1',
    'submit 1',
    'withdraw 1',
    'withdraw 1',
    'submit 2',
  ]);
});

test('batches are reviewed in turn, to the last, and another file starts afresh', async () => {
  const { actor, calls, answer, refuse, can } = start();
  await refuse(422, 'ImportTooManyRows', { params: { parts: 2 } });
  actor.send({ type: 'sendInBatches' });
  await answer(FOUND);
  actor.send({ type: 'import' });
  await answer();
  actor.send({ type: 'nextBatch' });
  await answer(FOUND);
  expect(can('nextBatch')).toBe(false);
  actor.send({ type: 'startOver' });
  actor.send({ type: 'choose' });
  expect(calls.filter(({ name }) => name === 'preview').map(({ input }) => input.part)).toEqual([
    undefined,
    1,
    2,
    undefined,
  ]);
});
