import { useState } from 'react';
import { flushSync } from 'react-dom';
import { useTranslation } from 'react-i18next';
import { addElement, addPage, duplicate, remove, type Edited } from '#domain/builder/edits.ts';
import type { Kind } from '#domain/builder/kinds.ts';
import { gapBeside, move } from '#domain/builder/moves.ts';
import { partAt, positionOf, parentOf, type NamedPart, type Place } from '#domain/builder/tree.ts';
import { titleOf } from '#domain/forms/elements.ts';
import { toastSuccess } from '#ui/toasts.ts';
import type { Builder } from './use-builder.ts';

type Act = (() => void) | undefined;

/** The edits that change what a form holds, and in which order. One that cannot be done now is undefined. */
export interface Structure {
  add: (kind: Kind | 'page') => void;
  move: (from: Place, to: Place) => void;
  up: Act;
  down: Act;
  duplicate: Act;
  remove: Act;
  /** For a screen reader: where the last move ended. */
  announcement: string;
}

export function useStructure({ work, selected, change, isReadOnly, state }: Builder, onAdded: () => void): Structure {
  const { t } = useTranslation('builder');
  const [announcement, announce] = useState('');
  const { json: form } = work;
  const isOpen = !isReadOnly && state.matches('editing');
  const apply = ({ json, place }: Edited): void => change({ ...work, json }, { place });
  const onSelected = (act: Act): Act => (isOpen && selected.length > 0 ? act : undefined);

  function moveTo(from: Place, to: Place): void {
    if (!isOpen) return;
    const moved = move(form, from, to);
    const holder = moved.place.length > 1 ? titleOf(partAt(moved.json, parentOf(moved.place)) as NamedPart) : work.name;
    apply(moved);
    announce(t('moved', { position: positionOf(moved.place) + 1, holder }));
  }
  function step(direction: 'up' | 'down'): Act {
    const gap = selected.length > 0 ? gapBeside(form, selected, direction) : undefined;
    return onSelected(gap && (() => moveTo(selected, gap)));
  }
  return {
    add: (kind) => {
      flushSync(() => apply(kind === 'page' ? addPage(form, selected) : addElement(form, selected, kind)));
      onAdded();
    },
    move: moveTo,
    up: step('up'),
    down: step('down'),
    duplicate: onSelected(() => apply(duplicate(form, selected))),
    remove: onSelected(() => {
      const removed = remove(form, selected);
      apply(removed);
      const { length: count } = removed.reset;
      const names = removed.reset.slice(0, 5).join(', ') + (count > 5 ? '…' : '');
      if (count > 0) toastSuccess(t('rulesReset', { names }));
    }),
    announcement,
  };
}
