import type { FormDefinition } from '../forms/definition.ts';
import { nameIn } from '../forms/expression.ts';
import type { Edited } from './edits.ts';
import { rewriteReferences } from './references.ts';
import * as tree from './tree.ts';
import type { NamedPart, Place } from './tree.ts';

/** `to` is the gap that the part goes into, counted before it has left its own. */
export function canMove(form: FormDefinition, from: Place, to: Place): boolean {
  const part = tree.partAt(form, from);
  const holder = tree.parentOf(to);
  return part !== undefined && !tree.isWithin(holder, from) && tree.canHold(form, holder, part);
}

export function move(form: FormDefinition, from: Place, to: Place): Edited {
  if (!canMove(form, from, to)) return { json: form, place: from };
  const part = tree.partAt(form, from) as NamedPart;
  const depth = from.length - 1;
  const isShifted = tree.isWithin(to, tree.parentOf(from)) && (to[depth] ?? 0) > tree.positionOf(from);
  const place = to.map((index, level) => (isShifted && level === depth ? index - 1 : index));
  const json = tree.spliceAt(tree.spliceAt(form, from, 1), place, 0, part);
  const [wasInRow, isInRow] = [from, to].map((one) => tree.isRepeating(tree.partAt(form, tree.parentOf(one))));
  if (wasInRow === isInRow) return { json, place };
  // An answer in a repeating section is read as `{panel.name}`.
  const follow = (reference: string, isVariable: boolean): string =>
    isVariable && nameIn(reference) === part.name
      ? reference.replace(/^(panel\.)?/i, isInRow ? 'panel.' : '')
      : reference;
  return { json: tree.changeEach(json, (one) => rewriteReferences(one, follow)), place };
}

/** One step in reading order: past a neighbour, into or out of a section, or on to another page. */
export function gapBeside(form: FormDefinition, from: Place, direction: 'up' | 'down'): Place | undefined {
  const isUp = direction === 'up';
  const beside = (place: Place): Place => [...tree.parentOf(place), tree.positionOf(place) + (isUp ? -1 : 1)];
  const into = (holder: Place): Place => (isUp ? tree.endOf(form, holder) : [...holder, 0]);
  const past = (place: Place): Place => (isUp ? place : tree.after(place));
  const holder = tree.parentOf(from);
  const gaps = tree.partAt(form, beside(from))
    ? [into(beside(from)), past(beside(from))]
    : holder.length > 0
      ? [holder.length > 1 ? past(holder) : into(beside(holder))]
      : [];
  return gaps.find((gap) => canMove(form, from, gap));
}

/** Where a part lands when dropped on the upper or lower half of another's line. */
export function gapAt(form: FormDefinition, from: Place, target: Place, isUpperHalf: boolean): Place | undefined {
  const page = target.slice(0, 1);
  const inside = [...target, 0];
  const gaps =
    from.length === 1
      ? [isUpperHalf && target.length === 1 ? page : tree.after(page)]
      : isUpperHalf
        ? [target, inside]
        : [inside, tree.after(target)];
  return gaps.find((gap) => canMove(form, from, gap));
}
