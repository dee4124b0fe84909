import type { ReactNode } from 'react';
import { CAPTION_PADDING, rowHeight } from './captions.ts';
import type { PlacedCaption, Point } from './layout.ts';
import type { Palette } from './palette.ts';
import { heightOf, TEXT_STYLES, type Line } from './text.ts';

/** What every shape that shows a transition needs. */
export interface TransitionLook {
  palette: Palette;
  highlighted: readonly string[];
  figures: Partial<Record<string, string>>;
  onClick: ((transitionId: string) => void) | undefined;
}

interface LinesProps extends Point {
  lines: readonly Line[];
  anchor: 'start' | 'middle';
  palette: Palette;
  colour: string;
}

export function Lines({ lines, x, y, anchor, palette, colour }: LinesProps): ReactNode {
  return lines.map(({ text, style }, index) => {
    const { size, weight, lineHeight } = TEXT_STYLES[style];
    return (
      <text
        key={index}
        x={x}
        y={y + heightOf(lines.slice(0, index)) + lineHeight / 2 + size * 0.35}
        textAnchor={anchor}
        fontSize={size}
        fontWeight={weight}
        fill={style === 'guard' ? palette.guard : style === 'call' ? palette.quietText : colour}
      >
        {text}
      </text>
    );
  });
}

interface CaptionProps {
  caption: PlacedCaption;
  look: TransitionLook;
  anchor: 'start' | 'middle';
  isQuiet: boolean;
}

export function CaptionRows({ caption, look, anchor, isQuiet }: CaptionProps): ReactNode {
  const { palette, highlighted, figures, onClick } = look;
  const { x, width, rows } = caption;
  return rows.map((row, index) => {
    const { transitionId: id, lines, isFailure } = row;
    const y = rows.slice(0, index).reduce((sum, above) => sum + rowHeight(above), caption.y);
    const isLit = id !== null && highlighted.includes(id);
    const figure = id === null ? undefined : figures[id];
    const isBelow = row.figureAt === 'below';
    return (
      <g
        key={index}
        data-transition={id ?? undefined}
        data-lit={isLit || undefined}
        cursor={id !== null && onClick ? 'pointer' : undefined}
        onClick={id !== null && onClick ? () => onClick(id) : undefined}
      >
        <rect
          x={x}
          y={y}
          width={width}
          height={rowHeight(row)}
          rx={4}
          fill={isLit ? palette.lit : 'none'}
          pointerEvents="all"
        />
        {index > 0 && anchor === 'middle' && (
          <path d={`M${x + width / 2 - 14},${y + 0.5}h28`} stroke={palette.quietLine} strokeOpacity={0.6} />
        )}
        <Lines
          lines={lines}
          x={anchor === 'start' ? x + CAPTION_PADDING.x : x + width / 2}
          y={y + CAPTION_PADDING.y}
          anchor={anchor}
          palette={palette}
          colour={isFailure ? palette.failure : isQuiet && !isLit ? palette.quietText : palette.text}
        />
        {figure !== undefined && (
          <text
            x={isBelow ? x + width / 2 : x + width - CAPTION_PADDING.x}
            y={y + (isBelow ? heightOf(lines) : 0) + 13.7}
            textAnchor={isBelow ? 'middle' : 'end'}
            fontSize={figure.length > 3 && !isBelow ? 10 : 12}
            fontWeight={figure === '0' ? 400 : 700}
            fill={figure === '0' ? palette.quietText : palette.figure}
          >
            {figure}
          </text>
        )}
      </g>
    );
  });
}
