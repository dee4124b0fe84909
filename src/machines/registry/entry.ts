import type { AnyStateMachine, ContextFrom, EventFromLogic, InputFrom } from 'xstate';
import { FailedCall, type Failure } from '#domain/platform/failure.ts';

export type Outcome = { output: unknown } | { error: unknown };

/** `onlyIf` keeps an answer out of the paths where the real service could not give it. */
type Answer<Context> = Outcome & { onlyIf?: (context: Context) => boolean };

export const succeeds = (output?: unknown): Outcome => ({ output });
export const fails = (status: number, code: string, params?: Failure['params']): Outcome => ({
  error: new FailedCall({ status, code, params }),
});
export const NO_ANSWER = fails(0, 'NetworkError');

/** Samples, by a phrase that tells a tester what to do or what happens. Every guard needs one on each side. */
type Samples<Value> = Record<string, Value>;

/** A machine, and the samples from which its test paths are generated. Its wording is in `i18n/<language>/workflows`. */
export interface Entry {
  id: string;
  kind: 'workflow' | 'lifecycle';
  /** Figures are counted by study site, so such a lifecycle's chart has none. */
  belongsToNoStudy?: true;
  machine: AnyStateMachine;
  starts: Samples<unknown>;
  /** Only for events that carry values. */
  events: Partial<Record<string, Samples<object>>>;
  /** By event: keeps it out of the paths where the machine would take it, but no screen could send it. */
  eventsOnlyIf: Partial<Record<string, (context: never, state: string) => boolean>>;
  /** By actor name. An actor that is not listed never answers. */
  calls: Partial<Record<string, Samples<Answer<never>>>>;
  /** Context that no guard reads, such as a counter. Telling its values apart would only multiply the states. */
  ignoredContext: readonly string[];
}

interface Registration<Machine extends AnyStateMachine> extends Pick<Entry, 'kind' | 'belongsToNoStudy'> {
  starts: Samples<InputFrom<Machine> | undefined>;
  events?: { [Event in EventFromLogic<Machine> as Event['type']]?: Samples<Omit<Event, 'type'>> };
  eventsOnlyIf?: {
    [Type in EventFromLogic<Machine>['type']]?: (context: ContextFrom<Machine>, state: string) => boolean;
  };
  calls?: Record<string, Samples<Answer<ContextFrom<Machine>>>>;
  ignoredContext?: readonly (keyof ContextFrom<Machine> & string)[];
}

export function register<Machine extends AnyStateMachine>(
  machine: Machine,
  registration: Registration<Machine>,
): Entry {
  return { id: machine.id, machine, events: {}, eventsOnlyIf: {}, calls: {}, ignoredContext: [], ...registration };
}
