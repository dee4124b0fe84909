import { cloneElement, lazy, Suspense, useState, type ComponentProps, type ReactElement, type ReactNode } from 'react';
import type { Card } from '#domain/boards/card.ts';
import type { CardMover } from './use-moves-under-way.ts';

// Mantine's menu weighs 20 kB, which the first screen cannot spare.
const MoveChoices = lazy(() => import('./move-choices.tsx'));

interface MoveMenuProps {
  mover: CardMover;
  card: Card;
  /** The button that opens it. Nothing is drawn for a card that cannot move. */
  children: ReactElement<ComponentProps<'button'>>;
}

export function MoveMenu({ card, mover, children }: MoveMenuProps): ReactNode {
  const [wasPressed, setWasPressed] = useState(false);
  const { columns, corrections } = mover.choicesFor(card);
  if (columns.length + corrections.length === 0) return null;
  if (!wasPressed) return cloneElement(children, { 'aria-haspopup': 'menu', onClick: () => setWasPressed(true) });
  return (
    <Suspense fallback={children}>
      <MoveChoices card={card} mover={mover}>
        {children}
      </MoveChoices>
    </Suspense>
  );
}
