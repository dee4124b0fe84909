import type { ChartState, ChartTransition } from '#machines/registry/chart.ts';
import { wordsForState, wordsForTrigger, type Wording } from '#machines/registry/wording.ts';
import { causeOf, groupBy } from './arrows.ts';
import { heightOf, widestOf, wrap, type Line } from './text.ts';

/** The words of the notation itself: `marks` in `i18n/<language>/charts.json`. */
export interface Marks {
  otherwise: string;
  atOnce: string;
  from: string;
}

export interface ChartWords {
  wording: Wording;
  marks: Marks;
  /** Leaves room for a count and a time in each state, and for a count beside each transition. */
  withFigures?: boolean;
}

export interface Row {
  /** Null for a heading. */
  transitionId: string | null;
  lines: Line[];
  isFailure: boolean;
  /** Where room is left for its count. */
  figureAt?: 'side' | 'below';
}

export interface Caption {
  rows: Row[];
  width: number;
  height: number;
}

export const CAPTION_PADDING = { x: 5, y: 2 };
const FIGURE = { width: 34, height: 15 };

const LABEL_WIDTH = 124;
const COUNTED_LABEL_WIDTH = 92;
const BOX_WIDTH = 150;

export const guardWords = ({ wording, marks }: ChartWords, { guard, isOtherwise }: ChartTransition): string =>
  guard ? (wording.guards?.[guard] ?? '') : isOtherwise ? marks.otherwise : '';

/** Such as "Enrol [complete, alive]". */
export function describeTransition(words: ChartWords, transition: ChartTransition): string {
  const guard = guardWords(words, transition);
  const parts = [wordsForTrigger(words.wording, transition.trigger), guard && `[${guard}]`];
  return parts.filter(Boolean).join(' ') || words.marks.atOnce;
}

export const rowHeight = ({ lines, figureAt }: Row): number =>
  heightOf(lines) + (figureAt === 'below' ? FIGURE.height : 0) + 2 * CAPTION_PADDING.y;

function toCaption({ withFigures }: ChartWords, plain: Row[], figureAt: Row['figureAt']): Caption {
  const rows = plain.map((row) => (withFigures && row.transitionId ? { ...row, figureAt } : row));
  const widths = rows.map((row) => widestOf(row.lines) + (row.figureAt === 'side' ? FIGURE.width : 0));
  return {
    rows,
    width: Math.max(0, ...widths) + 2 * CAPTION_PADDING.x,
    height: rows.reduce((sum, row) => sum + rowHeight(row), 0),
  };
}

function linesOf(words: ChartWords, transition: ChartTransition, width: number, mark = ''): Line[] {
  const guard = guardWords(words, transition);
  const trigger = wordsForTrigger(words.wording, transition.trigger) || (guard ? '' : words.marks.atOnce);
  return [...wrap(mark + trigger, 'trigger', width), ...wrap(guard && `[${guard}]`, 'guard', width)];
}

/** A trigger is written once above its guards. */
function stacked(words: ChartWords, transitions: readonly ChartTransition[], width: number, mark?: string): Row[] {
  return groupBy(transitions, ({ trigger }) => `${trigger.kind}:${trigger.name}`).flatMap((rivals) =>
    rivals.map((transition, index) => ({
      transitionId: transition.id,
      lines: linesOf(words, transition, width, mark).filter(({ style }) => index === 0 || style === 'guard'),
      isFailure: transition.trigger.kind === 'error',
    })),
  );
}

export const arrowCaption = (words: ChartWords, transitions: readonly ChartTransition[]): Caption =>
  toCaption(words, stacked(words, transitions, words.withFigures ? COUNTED_LABEL_WIDTH : LABEL_WIDTH), 'below');

export const loopCaption = (words: ChartWords, transitions: readonly ChartTransition[]): Caption =>
  toCaption(words, stacked(words, transitions, BOX_WIDTH, '↻\u00a0'), 'side');

export function boxCaption(words: ChartWords, transitions: readonly ChartTransition[]): Caption {
  const rows = groupBy(transitions, causeOf).flatMap((sheaf): Row[] => [
    {
      transitionId: null,
      lines: linesOf(words, sheaf[0], BOX_WIDTH).map((line) =>
        line.style === 'trigger' ? { ...line, style: 'heading' } : line,
      ),
      isFailure: sheaf[0].trigger.kind === 'error',
    },
    ...sheaf.map(({ id, source }) => ({
      transitionId: id,
      lines: wrap(`${words.marks.from} ${wordsForState(words.wording, source).name}`, 'trigger', BOX_WIDTH + 20),
      isFailure: false,
    })),
  ]);
  return toCaption(words, rows, 'side');
}

export function stateLines({ wording }: ChartWords, { id, calls, hasChildren }: ChartState): Line[] {
  const width = hasChildren ? Infinity : 132;
  return [
    ...wrap(wordsForState(wording, id).name, 'name', width),
    ...calls.flatMap((call) => wrap(`▸\u00a0${wording.calls?.[call]?.doing ?? ''}`, 'call', width)),
  ];
}
