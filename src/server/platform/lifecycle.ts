import { sql as raw, type RawBuilder } from 'kysely';
import type { AnyStateMachine, ContextFrom, EventFrom, StateValueFrom } from 'xstate';
import type { Fault } from '#domain/platform/faults.ts';
import { nextState } from '#machines/lifecycles/next-state.ts';
import type { Sql } from './database/tables.ts';
import { Problem } from './http/problem.ts';

interface Transition {
  recordId: string;
  studyId?: string;
  siteId?: string;
  from: string | null;
  to: string;
  event: string;
  /** Only the demo's records moved in the past. */
  at?: Date;
}

export const CREATION = { from: null, event: 'create' };

const logOf = (lifecycle: AnyStateMachine, transitions: readonly Transition[]): RawBuilder<unknown> => raw`
  insert into lifecycle_transitions (machine, record_id, study_id, site_id, from_state, to_state, event, at)
  select ${lifecycle.id}, "recordId", "studyId", "siteId", "from", "to", event, coalesce(at, clock_timestamp())
  from json_to_recordset(${JSON.stringify(transitions)})
    as t ("recordId" uuid, "studyId" uuid, "siteId" uuid, "from" text, "to" text, event text, at timestamptz)`;

/** One statement, however many. `advance` does this itself; call it for records that were just created. */
export async function recordTransitions(
  sql: Sql,
  lifecycle: AnyStateMachine,
  transitions: readonly Transition[],
): Promise<void> {
  await logOf(lifecycle, transitions).execute(sql);
}

interface Step<Lifecycle extends AnyStateMachine> extends Pick<Transition, 'recordId' | 'studyId' | 'siteId'> {
  from: StateValueFrom<Lifecycle> & string;
  facts: ContextFrom<Lifecycle>;
  event: EventFrom<Lifecycle>;
  explainRefusal: () => Fault;
}

/** Like `advance`, for a caller that saves a round trip by running `log` in the statement that stores the state. */
export function decide<Lifecycle extends AnyStateMachine>(
  lifecycle: Lifecycle,
  { facts, event, explainRefusal, ...record }: Step<Lifecycle>,
): { state: StateValueFrom<Lifecycle>; log: RawBuilder<unknown> } {
  const state = nextState(lifecycle, record.from, facts, event);
  if (state === undefined) {
    const { code, params } = explainRefusal();
    throw new Problem(409, code, params);
  }
  return {
    state,
    log: logOf(lifecycle, [{ ...record, to: state as string, event: (event as { type: string }).type }]),
  };
}

/** Asks the lifecycle about a locked record, logs the step, and answers with the state for the caller to store. */
export async function advance<Lifecycle extends AnyStateMachine>(
  sql: Sql,
  lifecycle: Lifecycle,
  step: Step<Lifecycle>,
): Promise<StateValueFrom<Lifecycle>> {
  const { state, log } = decide(lifecycle, step);
  await log.execute(sql);
  return state;
}
