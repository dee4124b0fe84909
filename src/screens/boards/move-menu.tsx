import { cloneElement, lazy, Suspense, useState, type ComponentProps, type ReactElement, type ReactNode } from 'react';
import type { Card } from '#domain/boards/card.ts';
import { CORRECTIONS, ENROLMENT_STATES, EVENT_LEADING_TO } from '#domain/boards/enrolment.ts';
import type { CardMover } from './use-card-moves.ts';

// Mantine's menu weighs 20 kB, which the first screen cannot spare.
const MoveChoices = lazy(() => import('./move-choices.tsx'));

interface MoveMenuProps extends CardMover {
  card: Card;
  /** The button that opens it. Nothing is drawn for a card that cannot move. */
  children: ReactElement<ComponentProps<'button'>>;
}

export function MoveMenu({ card, move, offers, children }: MoveMenuProps): ReactNode {
  const [wasPressed, setWasPressed] = useState(false);
  const states = ENROLMENT_STATES.filter((state) => offers(card, EVENT_LEADING_TO[state]));
  const corrections = CORRECTIONS.filter((event) => offers(card, event));
  if (states.length + corrections.length === 0) return null;
  if (!wasPressed) return cloneElement(children, { 'aria-haspopup': 'menu', onClick: () => setWasPressed(true) });
  return (
    <Suspense fallback={children}>
      <MoveChoices card={card} move={move} states={states} corrections={corrections}>
        {children}
      </MoveChoices>
    </Suspense>
  );
}
