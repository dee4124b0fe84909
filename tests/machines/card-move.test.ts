import { describe, expect, test } from 'vitest';
import { createActor, fromPromise, waitFor } from 'xstate';
import { FailedCall } from '#domain/platform/failure.ts';
import { enrolmentLifecycle } from '#machines/lifecycles/enrolment.ts';
import { nextState } from '#machines/lifecycles/next-state.ts';
import { cardMoveMachine } from '#machines/workflows/boards/card-move.ts';
import { cardUpdateMachine } from '#machines/workflows/boards/card-update.ts';

const FACTS = { incomplete: false, deceased: false, screeningFailure: false, previousState: null };
const EXPLANATION = { reason: 'declined', note: 'Too far' };

/** `failures` are the server's answers in order; after them it accepts. */
function move(wanted: object, ...failures: { status: number; code: string }[]) {
  const sent: unknown[] = [];
  const reported: unknown[] = [];
  const saveMove = fromPromise<void, any>(({ input }) => {
    sent.push([input.move.event, input.move.version, input.explanation]);
    const failure = failures.shift();
    return failure ? Promise.reject(new FailedCall(failure)) : Promise.resolve();
  });
  const actor = createActor(cardMoveMachine.provide({ actors: { saveMove } })).start();
  actor.on('refused', ({ failure }) => reported.push(failure?.code));
  actor.send({ type: 'move', move: { version: 3, state: 'lead', facts: FACTS, isAllowed: true, ...wanted } as any });
  const settled = async () =>
    (await waitFor(actor, (state) => Object.keys(state.children).length === 0 || state.status === 'done')).value;
  return { actor, sent, reported, settled, isShown: () => actor.getSnapshot().hasTag('showsMove') };
}

describe('moving a card', () => {
  test('shows at once, and sends the event with the version that was read', async () => {
    const { sent, settled, isShown } = move({ event: 'contact' });
    expect(isShown()).toBe(true);
    expect(await settled()).toBe('moved');
    expect(sent).toEqual([['contact', 3, undefined]]);
  });

  test('is rolled back and reported when the server refuses', async () => {
    const { reported, settled, isShown } = move({ event: 'screen' }, { status: 409, code: 'CardChanged' });
    expect([await settled(), isShown(), reported]).toEqual(['refused', false, ['CardChanged']]);
  });

  test.each([
    [{ event: 'contact', isAllowed: false }, 'CardMoveNotAuthorized'],
    [{ event: 'contact', state: 'enrolled' }, 'CardIsEnrolled'],
    [{ event: 'enrol', state: 'notEnrolled' }, 'CardIsNotEnrolled'],
    [{ event: 'enrol', facts: { ...FACTS, incomplete: true } }, 'EnrolIncomplete'],
    [{ event: 'enrol', facts: { ...FACTS, deceased: true } }, 'EnrolDeceased'],
    [{ event: 'enrol', facts: { ...FACTS, screeningFailure: true } }, 'EnrolScreeningFailure'],
  ])('%j is refused without a call', (wanted, code) => {
    const { sent, reported, isShown } = move(wanted);
    expect([isShown(), sent, reported]).toEqual([false, [], [code]]);
  });

  test('to Enrolled waits for a confirmation', async () => {
    const { actor, sent, settled } = move({ event: 'enrol' });
    expect([await settled(), sent]).toEqual(['confirmingEnrolment', []]);
    actor.send({ type: 'confirm' });
    expect(await settled()).toBe('moved');
  });

  test.each(['enrol', 'markNotEnrolled'])('cancelling %s sends nothing', (event) => {
    const { actor, sent, reported, isShown } = move({ event });
    actor.send({ type: 'cancel' });
    expect([isShown(), sent, reported]).toEqual([false, [], []]);
  });

  test.each([
    ['lead', 'markNotEnrolled'],
    ['notEnrolled', 'clearNotEnrolled'],
    ['enrolled', 'correctEnrolment'],
  ])('in %s, %s asks for a reason, and asks again after a lost connection', async (state, event) => {
    const { actor, sent, settled } = move({ state, event }, { status: 0, code: 'NetworkError' });
    expect(actor.getSnapshot().can({ type: 'confirm' })).toBe(false);
    actor.send({ type: 'giveReason', explanation: EXPLANATION });
    expect(await settled()).toBe('askingReason');
    actor.send({ type: 'giveReason', explanation: EXPLANATION });
    expect([await settled(), sent.at(-1)]).toEqual(['moved', [event, 3, EXPLANATION]]);
  });

  test('a reason that loses a race is not asked for again', async () => {
    const { actor, reported, settled } = move({ event: 'markNotEnrolled' }, { status: 409, code: 'CardChanged' });
    actor.send({ type: 'giveReason', explanation: EXPLANATION });
    expect([await settled(), reported]).toEqual(['refused', ['CardChanged']]);
  });
});

test.each(['lead', 'contacted', 'prescreening', 'screening'] as const)(
  'clearing Not enrolled returns to %s',
  (from) => {
    const facts = { ...FACTS, previousState: from };
    expect(nextState(enrolmentLifecycle, 'notEnrolled', facts, { type: 'clearNotEnrolled' })).toBe(from);
  },
);

test("a card's changes show while they are saved, and are dropped when refused", async () => {
  const saveChanges = fromPromise<void, any>(() =>
    Promise.reject(new FailedCall({ status: 409, code: 'CardChanged' })),
  );
  const actor = createActor(cardUpdateMachine.provide({ actors: { saveChanges } })).start();
  actor.send({ type: 'change', changes: { status: 'approachable' } });
  actor.send({ type: 'change', changes: { screeningFailure: true } });
  expect(actor.getSnapshot().context.pending).toEqual({ status: 'approachable', screeningFailure: true });
  const { context } = await waitFor(actor, (state) => state.matches('idle'));
  expect(context).toEqual({ pending: {}, failure: { status: 409, code: 'CardChanged' } });
});
