import type { ReactNode } from 'react';
import { START_SIZE, type PlacedEdge, type Point } from './layout.ts';
import type { Palette } from './palette.ts';
import { CaptionRows, type TransitionLook } from './text-shapes.tsx';

export const STROKES: Record<PlacedEdge['kind'], { colour: keyof Palette; width: number; dashes?: string }> = {
  forward: { colour: 'line', width: 1.5 },
  start: { colour: 'line', width: 1.5 },
  backward: { colour: 'quietLine', width: 1 },
  boxed: { colour: 'quietLine', width: 1 },
  failure: { colour: 'failureLine', width: 1.2, dashes: '5 3' },
  delay: { colour: 'line', width: 1.5, dashes: '1.5 3' },
};

const written = ({ x, y }: Point): string => `${x.toFixed(1)},${y.toFixed(1)}`;

/** The point at `distance` from `from` on the way to `to`, or at `share` of the way if that is nearer. */
function towards(from: Point, to: Point, distance: number, share = 0.5): Point {
  const part = Math.min(share, distance / (Math.hypot(to.x - from.x, to.y - from.y) || 1));
  return { x: from.x + (to.x - from.x) * part, y: from.y + (to.y - from.y) * part };
}

const roundedPath = (points: readonly Point[]): string =>
  points
    .map((point, index) => {
      const [before, after] = [points[index - 1], points[index + 1]];
      if (!before || !after) return `${before ? 'L' : 'M'}${written(point)}`;
      return `L${written(towards(point, before, 7))}Q${written(point)} ${written(towards(point, after, 7))}`;
    })
    .join('');

function arrowhead(from: Point, tip: Point): string {
  const base = towards(tip, from, 8, Infinity);
  const [dx, dy] = [(tip.y - base.y) / 2, (base.x - tip.x) / 2];
  return [tip, { x: base.x + dx, y: base.y + dy }, { x: base.x - dx, y: base.y - dy }].map(written).join(' ');
}

interface EdgeProps {
  edge: PlacedEdge;
  look: TransitionLook;
}

export function EdgeLine({ edge: { kind, points, caption }, look: { palette, highlighted } }: EdgeProps): ReactNode {
  const [first, beforeTip, tip] = [points[0], points.at(-2), points.at(-1)];
  if (!first || !beforeTip || !tip) return null;
  const isLit = caption?.rows.some(({ transitionId }) => transitionId !== null && highlighted.includes(transitionId));
  const { colour, width, dashes } = STROKES[kind];
  const stroke = palette[isLit ? 'litBorder' : colour];
  const path = roundedPath([...points.slice(0, -1), towards(tip, beforeTip, 4)]);
  const dot = towards(first, points[1] ?? tip, -START_SIZE / 2);
  return (
    <g>
      <path d={path} fill="none" stroke={stroke} strokeWidth={isLit ? 2.5 : width} strokeDasharray={dashes} />
      <polygon points={arrowhead(beforeTip, tip)} fill={stroke} />
      {kind === 'start' && <circle cx={dot.x} cy={dot.y} r={START_SIZE / 2} fill={stroke} />}
    </g>
  );
}

export function EdgeCaption({ edge: { kind, caption }, look }: EdgeProps): ReactNode {
  if (!caption) return null;
  const { x, y, width, height } = caption;
  const isBoxed = kind === 'boxed';
  const border = isBoxed ? { stroke: look.palette.quietLine, strokeDasharray: '2 2' } : {};
  return (
    <g>
      <rect x={x} y={y} width={width} height={height} rx={5} fill={look.palette.paper} {...border} />
      <CaptionRows
        caption={caption}
        look={look}
        anchor={isBoxed ? 'start' : 'middle'}
        isQuiet={isBoxed || kind === 'backward'}
      />
    </g>
  );
}
