import { expect, test } from 'vitest';
import { createActor, fromPromise, waitFor } from 'xstate';
import { FailedCall } from '#domain/platform/failure.ts';
import { watchActors, type Sighting } from '#machines/inspection/sightings.ts';
import { inspect, tap } from '#machines/inspection/tap.ts';
import { NOTHING_SEEN, withSighting } from '#machines/inspection/timeline.ts';
import { addParticipantMachine } from '#machines/workflows/participants/add-participant.ts';

const SECRET = 'Bélanger';

test('a value in an input, an event, its type, the context, an output or an error never reaches the inspector', async () => {
  const actors = {
    countMatches: fromPromise(async () => 0),
    create: fromPromise(async () => SECRET),
    link: fromPromise(() => Promise.reject(new FailedCall({ status: 409, code: SECRET, params: { name: SECRET } }))),
  };
  const actor = createActor(addParticipantMachine.provide({ actors } as any), {
    inspect,
    input: { linksToStudy: true, name: SECRET } as any,
  }).start();
  const seen: Sighting[] = [];
  watchActors((sighting) => seen.push(sighting))();
  actor.send({ type: SECRET } as any);
  actor.send({ type: 'submit', submissionKey: SECRET });
  expect(JSON.stringify((await waitFor(actor, (state) => state.matches('linkFailed'))).context)).toContain(SECRET);
  actor.stop();

  const sighting = (state: string, trigger: object | null, isRunning = true) => ({
    actor: actor.sessionId,
    machine: 'addParticipant',
    at: expect.any(Number),
    state,
    trigger,
    isRunning,
  });
  expect(seen).toEqual([
    sighting('new', null),
    sighting('new', null),
    sighting('checking', { kind: 'event', name: 'submit' }),
    sighting('creating', { kind: 'done', name: 'countMatches' }),
    sighting('linking', { kind: 'done', name: 'create' }),
    sighting('linkFailed', { kind: 'error', name: 'link' }),
    sighting('linkFailed', null, false),
  ]);
  expect(tap.running.size).toBe(0);
});

test('the timeline lists an event that changes nothing once for each stay', () => {
  const steps = [
    'active',
    'active tick',
    'active key',
    'active tick',
    'warning tick',
    'active stay',
    'active tick',
  ].map((step): Sighting => {
    const [state, name] = step.split(' ');
    return {
      actor: 'a',
      machine: 'session',
      state: state!,
      isRunning: true,
      at: 0,
      trigger: name ? { kind: 'event', name } : null,
    };
  });
  const { timeline, actors } = steps.reduce(withSighting, NOTHING_SEEN);
  expect(timeline.map(({ state, trigger }) => `${state} ${trigger?.name}`).reverse()).toEqual([
    'active undefined',
    'active tick',
    'active key',
    'warning tick',
    'active stay',
    'active tick',
  ]);
  expect(actors).toHaveLength(1);
});
