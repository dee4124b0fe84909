import { Text } from '@mantine/core';
import { getHotkeyHandler } from '@mantine/hooks';
import {
  useEffect,
  useId,
  useLayoutEffect,
  useMemo,
  useRef,
  type DragEvent,
  type KeyboardEvent,
  type ReactNode,
  type SyntheticEvent,
} from 'react';
import { useTranslation } from 'react-i18next';
import { gapAt } from '#domain/builder/moves.ts';
import type { TextLanguage } from '#domain/builder/texts.ts';
import { isWithin, partsIn, placeOfField, type Part, type Place } from '#domain/builder/tree.ts';
import { foldText } from '#domain/platform/text.ts';
import { OutlineLine, wordingOf } from './outline-line.tsx';
import classes from './outline.module.css';
import type { Builder } from './use-builder.ts';
import type { Structure } from './use-structure.ts';

interface OutlineProps {
  builder: Builder;
  structure: Structure;
  search: string;
  language: TextLanguage;
  onOpen: () => void;
}

const lineOf = ({ target }: SyntheticEvent): HTMLElement | null => (target as Element).closest('[data-at]');
const placeOf = ({ dataset: { at } }: HTMLElement): Place => (at ? at.split('.').map(Number) : []);

export function Outline({ builder, structure, search, language, onOpen }: OutlineProps): ReactNode {
  const { t } = useTranslation(['builder', 'forms']);
  const {
    work: { json },
    selected,
    select,
    faults,
    isReadOnly,
  } = builder;
  const list = useRef<HTMLDivElement>(null);
  const hintId = useId();
  const lines = useMemo(() => {
    const wanted = foldText(search.trim());
    const all: { part: Part; place: Place }[] = [{ part: json, place: [] }, ...partsIn(json)];
    const textOf = (part: Part): string => `${'name' in part ? part.name : ''} ${wordingOf(part, language)}`;
    return wanted ? all.filter(({ part }) => foldText(textOf(part)).includes(wanted)) : all;
  }, [json, search, language]);
  const faulty = new Set(faults.map(({ field }) => placeOfField(field).place.join('.')));
  const selectedAt = selected.join('.');
  const position = lines.findIndex(({ place }) => place.join('.') === selectedAt);

  // Moving or deleting a line can remove the element that had the focus.
  const isKeyed = useRef(false);
  useLayoutEffect(() => {
    if (isKeyed.current) list.current?.querySelector<HTMLElement>('[tabindex="0"]')?.focus();
    isKeyed.current = false;
  });
  useEffect(() => {
    const [box, line] = [list.current, list.current?.querySelector<HTMLElement>(`[data-at="${selectedAt}"]`)];
    if (!box || !line) return;
    const lowest = line.offsetTop + line.offsetHeight - box.clientHeight;
    box.scrollTop = Math.max(Math.min(box.scrollTop, line.offsetTop), lowest);
  }, [selectedAt, search]);

  const keyed = (act: (() => void) | undefined) => (): void => {
    isKeyed.current = act !== undefined;
    act?.();
  };
  const goTo = (index: number): (() => void) => {
    const line = lines[index];
    return keyed(line && (() => select(line.place)));
  };
  const onKeyDown = (event: KeyboardEvent<HTMLElement>): void =>
    getHotkeyHandler([
      ['ArrowUp', goTo(position - 1)],
      ['ArrowDown', goTo(position + 1)],
      ['Home', goTo(0)],
      ['End', goTo(lines.length - 1)],
      ['Enter', onOpen],
      ['alt+ArrowUp', keyed(structure.up)],
      ['alt+ArrowDown', keyed(structure.down)],
      ['mod+D', keyed(structure.duplicate)],
      ['Delete', keyed(structure.remove)],
    ])(event);

  // The drop mark is set on the element itself, so that dragging redraws nothing.
  const drag = useRef<{ from: Place; to?: Place; marked?: HTMLElement }>(null);
  function onDragOver(event: DragEvent): void {
    const line = lineOf(event);
    if (!drag.current || !line) return;
    const { from, marked } = drag.current;
    const { top, height } = line.getBoundingClientRect();
    const target = placeOf(line);
    const to = gapAt(json, from, target, event.clientY < top + height / 2);
    marked?.removeAttribute('data-drop');
    drag.current = { from, to, marked: line };
    if (!to) return;
    line.dataset.drop = to.length === target.length && isWithin(to, target) ? 'above' : 'below';
    event.preventDefault();
  }
  function endDrag(): void {
    drag.current?.marked?.removeAttribute('data-drop');
    drag.current = null;
  }

  return (
    <div className={classes.outline}>
      <div
        ref={list}
        role="tree"
        tabIndex={-1}
        aria-label={t('outline')}
        aria-describedby={hintId}
        className={classes.lines}
        hidden={lines.length === 0}
        onKeyDown={onKeyDown}
        onClick={(event) => {
          const line = lineOf(event);
          if (line) select(placeOf(line));
        }}
        onDragStart={(event) => {
          const line = lineOf(event);
          drag.current = line && { from: placeOf(line) };
          event.dataTransfer.effectAllowed = 'move';
        }}
        onDragEnter={onDragOver}
        onDragOver={onDragOver}
        onDragEnd={endDrag}
        onDrop={(event) => {
          event.preventDefault();
          if (drag.current?.to) structure.move(drag.current.from, drag.current.to);
          endDrag();
        }}
      >
        {lines.map(({ part, place }, index) => {
          const at = place.join('.');
          return (
            <OutlineLine
              key={at}
              part={part}
              at={at}
              depth={place.length}
              isSelected={index === position}
              isTabStop={index === Math.max(0, position)}
              hasFault={faulty.has(at)}
              isDraggable={!isReadOnly && place.length > 0}
              language={language}
              t={t}
            />
          );
        })}
      </div>
      <Text id={hintId} size="xs" c="dimmed" p="xs" mt="auto" visibleFrom={lines.length > 2 ? 'sm' : undefined}>
        {lines.length === 0 ? t('noMatch') : !isReadOnly && t(lines.length <= 2 && !search ? 'startHint' : 'keysHint')}
      </Text>
    </div>
  );
}
