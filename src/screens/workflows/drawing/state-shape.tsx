import type { ReactNode, SVGProps } from 'react';
import { isWithin } from './arrows.ts';
import { STATE_PADDING, type PlacedState } from './layout.ts';
import { CaptionRows, Lines, type TransitionLook } from './text-shapes.tsx';
import { heightOf } from './text.ts';

export interface StateFigure {
  value: string;
  /** Two lines of about 20 characters fit. */
  notes: readonly string[];
}

interface StateProps {
  state: PlacedState;
  activeState: string | undefined;
  figure: StateFigure | undefined;
  look: TransitionLook;
  onClick: ((stateId: string) => void) | undefined;
}

const asButton = (label: string, press: () => void): SVGProps<SVGGElement> => ({
  role: 'button',
  tabIndex: 0,
  'aria-label': label,
  cursor: 'pointer',
  onClick: press,
  onKeyDown: (event) => {
    if (event.key !== 'Enter' && event.key !== ' ') return;
    event.preventDefault();
    press();
  },
});

export function StateShape({ state, activeState, figure, look, onClick }: StateProps): ReactNode {
  const { id, x, y, width, height, lines, loops, hasChildren, isFinal } = state;
  const { palette } = look;
  const isActive = activeState !== undefined && isWithin(activeState, id);
  const stroke = isActive ? palette.litBorder : palette.stateBorder;
  const fill = hasChildren ? palette.parent : isActive ? palette.lit : palette.state;
  const middle = x + width / 2;
  const belowName = y + STATE_PADDING + heightOf(lines);
  const label = [...lines.map(({ text }) => text), figure?.value, ...(figure?.notes ?? [])].filter(Boolean).join(' ');
  return (
    <g
      data-state={id}
      data-active={isActive || undefined}
      {...(onClick && !hasChildren && asButton(label, () => onClick(id)))}
    >
      <rect
        x={x}
        y={y}
        width={width}
        height={height}
        rx={9}
        fill={fill}
        stroke={stroke}
        strokeWidth={isActive ? 2.5 : 1.2}
      />
      {isFinal && (
        <rect
          x={x + 3.5}
          y={y + 3.5}
          width={width - 7}
          height={height - 7}
          rx={6}
          fill="none"
          stroke={stroke}
          strokeWidth={1.2}
        />
      )}
      <Lines
        lines={lines}
        x={hasChildren ? x + STATE_PADDING + 2 : middle}
        y={y + STATE_PADDING}
        anchor={hasChildren ? 'start' : 'middle'}
        palette={palette}
        colour={palette.text}
      />
      {figure && (
        <g textAnchor="middle">
          <text x={middle} y={belowName + 23} fontSize={22} fontWeight={700} fill={palette.figure}>
            {figure.value}
          </text>
          {figure.notes.map((note, index) => (
            <text key={note} x={middle} y={belowName + 39 + index * 14} fontSize={11} fill={palette.quietText}>
              {note}
            </text>
          ))}
        </g>
      )}
      {loops && (
        <>
          <path d={`M${loops.x},${loops.y - 2}h${loops.width}`} stroke={stroke} strokeOpacity={0.4} />
          <CaptionRows caption={loops} look={look} anchor="start" isQuiet />
        </>
      )}
    </g>
  );
}
