import { Menu } from '@mantine/core';
import { cloneElement, useRef, type ComponentProps, type ReactElement, type ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import type { Card } from '#domain/boards/card.ts';
import { stageLabel } from './labels.ts';
import type { CardMover } from './use-moves-under-way.ts';

interface MoveChoicesProps {
  card: Card;
  mover: CardMover;
  children: ReactElement<ComponentProps<'button'>>;
}

/** Mounted by the first press of its button, so it starts open. */
export default function MoveChoices({ card, mover, children }: MoveChoicesProps): ReactNode {
  const { t } = useTranslation('boards');
  const button = useRef<HTMLButtonElement>(null);
  const { columns, corrections } = mover.choicesFor(card);
  return (
    <Menu
      defaultOpened
      onClose={() => button.current?.focus()}
      position="bottom-end"
      shadow="md"
      withInitialFocusPlaceholder={false}
    >
      <Menu.Target>{cloneElement(children, { ref: button })}</Menu.Target>
      <Menu.Dropdown miw={180} maw={320} mah="70vh" style={{ overflowY: 'auto' }}>
        {columns.length > 0 && <Menu.Label>{t('move.to')}</Menu.Label>}
        {columns.map((column) => (
          <Menu.Item key={column.id} onClick={() => mover.move(card, column)}>
            {stageLabel(column, t)}
          </Menu.Item>
        ))}
        {corrections.map((event) => (
          <Menu.Item key={event} onClick={() => mover.correct(card, event)}>
            {t(`move.${event}.action`)}
          </Menu.Item>
        ))}
      </Menu.Dropdown>
    </Menu>
  );
}
