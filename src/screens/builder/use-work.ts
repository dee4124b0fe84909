import { useEffect, useEffectEvent, useMemo, useRef, useState } from 'react';
import { MAX_DRAFT_LENGTH } from '#contract/drafts.ts';
import { partAt, type Place } from '#domain/builder/tree.ts';
import { advance, redo, startAt, undo, type Timeline } from '#domain/builder/undo.ts';
import type { Work } from '#domain/builder/work.ts';
import { isSameValue } from '#domain/platform/changes.ts';
import { useDraft } from '../shared/use-draft.ts';

/** A new form has version 0. */
export type Versioned = { version: number; work: Work };

interface Step {
  work: Work;
  /** What the step changed, which undoing it shows again. */
  place: Place;
}

interface State {
  baseline: Versioned;
  timeline: Timeline<Step>;
  selected: Place;
  wasRestored: boolean;
}

export interface OpenWork {
  work: Work;
  /** The stored form that the edits started from. */
  baseline: Versioned;
  selected: Place;
  isEdited: boolean;
  wasRestored: boolean;
  /** The edits exist in this window alone. */
  isTooLargeToKeep: boolean;
  select: (place: Place) => void;
  /** Changes in a row to the same `field` are undone together. */
  change: (work: Work, options?: { place?: Place; field?: string }) => void;
  undo: (() => void) | undefined;
  redo: (() => void) | undefined;
  /** Starts from another stored version, with `work` as what is still unsaved. */
  rebase: (stored: Versioned, work?: Work) => void;
  forgetDraft: () => void;
}

const opened = (baseline: Versioned, work: Work, selected: Place): State => ({
  baseline,
  timeline: startAt({ work, place: selected }),
  selected,
  wasRestored: false,
});

function rebased(state: State, stored: Versioned, work: Work): State {
  const shown = state.timeline.present.work;
  // Undoing past a colleague's changes would quietly take them back.
  if (!isSameValue(work, shown)) return opened(stored, work, state.selected);
  const baseline = work === stored.work ? { ...stored, work: shown } : stored;
  return { ...state, baseline, timeline: { ...state.timeline, field: undefined }, wasRestored: false };
}

/** Typed JSON holds the whole form, so it can stand alone where both would not fit. */
function fitted(work: Work): Partial<Work> {
  const isTooLong = work.unread !== undefined && JSON.stringify(work).length > MAX_DRAFT_LENGTH * 0.9;
  return isTooLong ? { ...work, json: undefined } : work;
}

/** In bytes, since a request's size is limited too. */
const isTooLarge = (draft: object): boolean => new Blob([JSON.stringify(draft)]).size > MAX_DRAFT_LENGTH;

export function useWork(draftName: string, stored: Versioned, isReadOnly: boolean): OpenWork {
  const draft = useDraft(draftName);
  // The version that a draft began from is kept too, to combine the draft with whatever was saved since.
  const origin = useDraft(`${draftName}.origin`);
  const [state, setState] = useState(() => {
    const [kept, began] = [draft.restored, origin.restored] as (Versioned | null)[];
    if (!kept || isReadOnly || isSameValue(kept.work, stored.work)) return opened(stored, stored.work, [0]);
    const baseline = began?.version === kept.version ? began : { ...stored, version: kept.version };
    return { ...opened(baseline, { ...baseline.work, ...kept.work }, [0]), wasRestored: true };
  });
  const { baseline, timeline } = state;
  const { work } = timeline.present;
  const isEdited = useMemo(() => !isSameValue(work, baseline.work), [work, baseline]);
  const isTooLargeToKeep = useMemo(
    () => isEdited && isTooLarge({ version: baseline.version, work: fitted(work) }),
    [isEdited, baseline.version, work],
  );
  if (stored.version > baseline.version) {
    if (!isEdited) setState(rebased(state, stored, stored.work));
    else if (isSameValue(stored.work, baseline.work)) setState({ ...state, baseline: stored });
  }

  const keptVersion = useRef(isReadOnly ? undefined : (draft.restored as Versioned | null)?.version);
  function forgetDraft(): void {
    if (keptVersion.current === undefined) return;
    keptVersion.current = undefined;
    draft.discard();
    origin.discard();
  }
  const keepDraft = useEffectEvent((unsaved: Work | undefined, { version }: Versioned) => {
    if (!unsaved) return forgetDraft();
    if (isTooLargeToKeep) return;
    if (keptVersion.current !== version) origin.keep(baseline);
    keptVersion.current = version;
    draft.keep({ version, work: fitted(unsaved) });
  });
  useEffect(() => keepDraft(isEdited ? work : undefined, baseline), [isEdited, work, baseline]);

  const travel = (go: typeof undo<Step>) => (): void =>
    setState((now) => {
      const next = go(now.timeline);
      return { ...now, timeline: next, selected: (go === undo ? now.timeline : next).present.place };
    });
  const selected = useMemo(
    () => state.selected.filter((_, depth) => partAt(work.json, state.selected.slice(0, depth + 1))),
    [state.selected, work.json],
  );
  return {
    work,
    baseline,
    selected,
    isEdited,
    wasRestored: state.wasRestored && isEdited,
    isTooLargeToKeep,
    select: (place) => setState((now) => ({ ...now, selected: place })),
    change: (next, { place = selected, field } = {}) =>
      setState((now) => ({
        ...now,
        selected: place,
        timeline: advance(now.timeline, { work: next, place }, field && `${place.join('.')} ${field}`),
      })),
    undo: timeline.past.length > 0 ? travel(undo) : undefined,
    redo: timeline.future.length > 0 ? travel(redo) : undefined,
    rebase: (next, unsaved = next.work) => setState((now) => rebased(now, next, unsaved)),
    forgetDraft,
  };
}
