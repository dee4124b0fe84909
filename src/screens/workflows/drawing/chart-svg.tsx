import type { ReactNode, SVGProps } from 'react';
import { EdgeCaption, EdgeLine } from './edge-shapes.tsx';
import type { Layout } from './layout.ts';
import { PALETTES } from './palette.ts';
import { StateShape, type StateFigure } from './state-shape.tsx';
import type { TransitionLook } from './text-shapes.tsx';

export interface ChartMarks {
  /** The innermost active state. Its parents are lit with it. */
  activeState?: string;
  /** Transition ids. */
  highlighted?: readonly string[];
  /** Both need a layout made `withFigures`. */
  stateFigures?: Partial<Record<string, StateFigure>>;
  transitionFigures?: Partial<Record<string, string>>;
  onStateClick?: (stateId: string) => void;
  /** For pointers only: offer the same choice outside the chart too. */
  onTransitionClick?: (transitionId: string) => void;
}

interface ChartSvgProps extends ChartMarks, Pick<SVGProps<SVGSVGElement>, 'ref' | 'className' | 'style'> {
  layout: Layout;
  scheme?: keyof typeof PALETTES;
}

/** No hook, stylesheet or id: it renders in Node, stands alone as a file, and can be on a page many times. */
export function ChartSvg({
  layout: { title, width, height, states, edges },
  scheme = 'light',
  activeState,
  highlighted = [],
  stateFigures = {},
  transitionFigures = {},
  onStateClick,
  onTransitionClick,
  ...svg
}: ChartSvgProps): ReactNode {
  const palette = PALETTES[scheme];
  const look: TransitionLook = { palette, highlighted, figures: transitionFigures, onClick: onTransitionClick };
  return (
    <svg
      xmlns="http://www.w3.org/2000/svg"
      viewBox={`0 0 ${width} ${height}`}
      width={width}
      height={height}
      role={onStateClick ? 'group' : 'img'}
      aria-label={title}
      fontFamily="system-ui, -apple-system, 'Segoe UI', Roboto, sans-serif"
      {...svg}
    >
      <rect width={width} height={height} fill={palette.paper} />
      {states.map((state) => (
        <StateShape
          key={state.id}
          state={state}
          activeState={activeState}
          figure={stateFigures[state.id]}
          look={look}
          onClick={onStateClick}
        />
      ))}
      {edges.map((edge) => (
        <EdgeLine key={edge.id} edge={edge} look={look} />
      ))}
      {edges.map((edge) => (
        <EdgeCaption key={edge.id} edge={edge} look={look} />
      ))}
    </svg>
  );
}
