import { Menu } from '@mantine/core';
import type { ReactElement, ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import type { Card } from '#domain/boards/card.ts';
import { CORRECTIONS, ENROLMENT_STATES, EVENT_LEADING_TO } from '#domain/boards/enrolment.ts';
import type { CardMover } from './use-card-moves.ts';

interface MoveMenuProps extends CardMover {
  card: Card;
  /** The button that opens it. Nothing is drawn for a card that cannot move. */
  children: ReactElement;
}

export function MoveMenu({ card, move, offers, children }: MoveMenuProps): ReactNode {
  const { t } = useTranslation('boards');
  const states = ENROLMENT_STATES.filter((state) => offers(card, EVENT_LEADING_TO[state]));
  const corrections = CORRECTIONS.filter((event) => offers(card, event));
  if (states.length + corrections.length === 0) return null;
  return (
    <Menu position="bottom-end" shadow="md" withInitialFocusPlaceholder={false}>
      <Menu.Target>{children}</Menu.Target>
      <Menu.Dropdown miw={180}>
        {states.length > 0 && <Menu.Label>{t('move.to')}</Menu.Label>}
        {states.map((state) => (
          <Menu.Item key={state} onClick={() => move(card, EVENT_LEADING_TO[state])}>
            {t(`stage.${state}`)}
          </Menu.Item>
        ))}
        {corrections.map((event) => (
          <Menu.Item key={event} onClick={() => move(card, event)}>
            {t(`move.${event}.action`)}
          </Menu.Item>
        ))}
      </Menu.Dropdown>
    </Menu>
  );
}
