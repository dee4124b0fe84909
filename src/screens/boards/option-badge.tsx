import type { CSSProperties, ReactNode } from 'react';
import type { BoardOption } from '#domain/boards/options.ts';
import classes from './candidate-card.module.css';

/** A stage or a status in its study's colours, which swap in dark mode. */
export function OptionBadge({
  option,
  children,
}: {
  option: Pick<BoardOption, 'textColor' | 'backgroundColor'>;
  children: ReactNode;
}): ReactNode {
  const colours = { '--badge-text': option.textColor, '--badge-background': option.backgroundColor };
  return (
    <span className={classes.badge} style={colours as CSSProperties}>
      {children}
    </span>
  );
}
