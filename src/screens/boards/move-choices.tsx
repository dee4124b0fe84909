import { Menu } from '@mantine/core';
import { cloneElement, useRef, type ComponentProps, type ReactElement, type ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import type { Card } from '#domain/boards/card.ts';
import { EVENT_LEADING_TO, type CORRECTIONS, type ENROLMENT_STATES } from '#domain/boards/enrolment.ts';
import type { CardMover } from './use-card-moves.ts';

interface MoveChoicesProps extends Pick<CardMover, 'move'> {
  card: Card;
  states: (typeof ENROLMENT_STATES)[number][];
  corrections: (typeof CORRECTIONS)[number][];
  children: ReactElement<ComponentProps<'button'>>;
}

/** Mounted by the first press of its button, so it starts open. */
export default function MoveChoices({ card, move, states, corrections, children }: MoveChoicesProps): ReactNode {
  const { t } = useTranslation('boards');
  const button = useRef<HTMLButtonElement>(null);
  return (
    <Menu
      defaultOpened
      onClose={() => button.current?.focus()}
      position="bottom-end"
      shadow="md"
      withInitialFocusPlaceholder={false}
    >
      <Menu.Target>{cloneElement(children, { ref: button })}</Menu.Target>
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
