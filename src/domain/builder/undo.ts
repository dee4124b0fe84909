const MAX_STEPS = 200;

export interface Timeline<State> {
  past: State[];
  present: State;
  future: State[];
  /** Consecutive changes of the same field, as in typing, are undone together. */
  field?: string;
}

export const startAt = <State>(present: State): Timeline<State> => ({ past: [], present, future: [] });

export function advance<State>(timeline: Timeline<State>, present: State, field?: string): Timeline<State> {
  const isTyping = field !== undefined && field === timeline.field;
  const past = isTyping ? timeline.past : [...timeline.past, timeline.present].slice(-MAX_STEPS);
  return { past, present, future: [], field };
}

export function undo<State>({ past, present, future }: Timeline<State>): Timeline<State> {
  const earlier = past.at(-1);
  if (earlier === undefined) return { past, present, future };
  return { past: past.slice(0, -1), present: earlier, future: [present, ...future] };
}

export function redo<State>({ past, present, future }: Timeline<State>): Timeline<State> {
  const [later, ...rest] = future;
  return later === undefined ? { past, present, future } : { past: [...past, present], present: later, future: rest };
}
