import { DragDropContext, Draggable, Droppable, type DraggableProvided } from '@hello-pangea/dnd';
import { Box, Skeleton } from '@mantine/core';
import { useState, type KeyboardEvent, type MouseEvent, type ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { TermTip } from '../tooltips/term-tip.tsx';
import classes from './kanban.module.css';

interface KanbanCard {
  cardId: string;
  isFrozen: boolean;
}

interface KanbanColumn<Card, Key extends string> {
  key: Key;
  title: string;
  colour: string;
  total: number;
  cards: readonly Card[];
  footer?: ReactNode;
}

interface KanbanProps<Card, Key extends string> {
  columns: readonly KanbanColumn<Card, Key>[];
  isReadOnly: boolean;
  isBusy: boolean;
  /** For cards that say more. */
  isWide: boolean;
  nameOf: (card: Card) => string;
  renderCard: (card: Card) => ReactNode;
  onOpen: (card: Card) => void;
  onDrop: (card: Card, column: Key) => void;
}

/** A card is drawn anew in another column, which drops the focus. */
export function restoreFocusTo(cardId: string): void {
  requestAnimationFrame(() => {
    if (document.activeElement !== document.body) return;
    document.querySelector<HTMLElement>(`[data-card="${cardId}"]`)?.focus({ preventScroll: true });
  });
}

interface TileProps {
  cardId: string;
  name: string;
  drag: DraggableProvided;
  isDragging: boolean;
  onOpen: () => void;
  children: ReactNode;
}

function Tile({ cardId, name, drag, isDragging, onOpen, children }: TileProps): ReactNode {
  const { innerRef, draggableProps, dragHandleProps } = drag;
  // A menu's events arrive here too, through its portal.
  const onClick = ({ currentTarget, target, defaultPrevented }: MouseEvent): void => {
    const clicked = target as Element;
    if (!defaultPrevented && currentTarget.contains(clicked) && !clicked.closest('button, a')) onOpen();
  };
  const onKeyDown = (event: KeyboardEvent): void => {
    if (event.key !== 'Enter' || event.target !== event.currentTarget || isDragging) return;
    event.preventDefault();
    onOpen();
  };
  return (
    <Box
      component="article"
      ref={innerRef}
      {...draggableProps}
      {...dragHandleProps}
      style={{ ...draggableProps.style }}
      // The handle's own role, button, may not hold the card's menu.
      role={undefined}
      tabIndex={0}
      aria-label={name}
      className={classes.card}
      data-card={cardId}
      data-dragging={isDragging || undefined}
      onClick={onClick}
      onKeyDown={onKeyDown}
    >
      {children}
    </Box>
  );
}

/** Columns of cards that move by mouse, touch and keyboard. It knows nothing of what they stand for. */
export function Kanban<Card extends KanbanCard, Key extends string>(props: KanbanProps<Card, Key>): ReactNode {
  const { isReadOnly, isBusy, isWide, nameOf, renderCard, onOpen, onDrop } = props;
  const { t, i18n } = useTranslation('boards');
  // Colleagues' moves wait until the drop: lists must not change under a drag.
  const [held, setHeld] = useState<typeof props.columns>();
  const columns = held ?? props.columns;
  const columnAt = (place?: { droppableId: string } | null): KanbanColumn<Card, Key> | undefined =>
    columns.find(({ key }) => key === place?.droppableId);

  return (
    <DragDropContext
      dragHandleUsageInstructions={t('drag.instructions')}
      onBeforeCapture={() => setHeld(props.columns)}
      onDragStart={({ source }, { announce }) => announce(t('drag.lifted', { column: columnAt(source)?.title }))}
      onDragUpdate={({ destination }, { announce }) => announce(columnAt(destination)?.title ?? t('drag.outside'))}
      onDragEnd={({ source, destination }, { announce }) => {
        const [from, to] = [columnAt(source), columnAt(destination)];
        const card = from?.cards[source.index];
        setHeld(undefined);
        if (!card || !to || to === from) return announce(t('drag.returned'));
        announce(t('drag.dropped', { column: to.title }));
        onDrop(card, to.key);
      }}
    >
      <div className={classes.board} aria-busy={isBusy}>
        <div className={classes.columns} data-wide={isWide || undefined}>
          {columns.map(({ key, title, colour, total, cards, footer }) => (
            <section key={key} className={classes.column} aria-label={title}>
              <h2 className={classes.heading}>
                <span className={classes.dot} style={{ background: `oklch(from ${colour} 0.65 calc(c * 1.3) h)` }} />
                {title} <TermTip term={title} />{' '}
                <span className={classes.count}>{total.toLocaleString(i18n.language)}</span>
              </h2>
              <Droppable droppableId={key}>
                {({ innerRef, droppableProps, placeholder }, { isDraggingOver }) => (
                  <div
                    ref={innerRef}
                    {...droppableProps}
                    className={classes.cards}
                    data-over={isDraggingOver || undefined}
                  >
                    {cards.map((card, index) => (
                      <Draggable
                        key={card.cardId}
                        draggableId={card.cardId}
                        index={index}
                        isDragDisabled={isReadOnly || card.isFrozen}
                      >
                        {(drag, { isDragging }) => (
                          <Tile
                            cardId={card.cardId}
                            name={nameOf(card)}
                            drag={drag}
                            isDragging={isDragging}
                            onOpen={() => onOpen(card)}
                          >
                            {renderCard(card)}
                          </Tile>
                        )}
                      </Draggable>
                    ))}
                    {placeholder}
                    {footer}
                  </div>
                )}
              </Droppable>
            </section>
          ))}
        </div>
      </div>
    </DragDropContext>
  );
}

const SKELETON_CARDS = [4, 3, 3, 2, 3, 1];

export function KanbanSkeleton(): ReactNode {
  const { t } = useTranslation();
  return (
    <output className={classes.board} style={{ overflow: 'hidden' }} aria-label={t('loading')}>
      <div className={classes.columns}>
        {SKELETON_CARDS.map((cards, column) => (
          <div key={column} className={classes.column}>
            <Skeleton h={14} w="55%" m={12} />
            <div className={classes.cards}>
              {Array.from({ length: cards }, (_, card) => (
                <Skeleton key={card} h={116} mb={6} radius="md" />
              ))}
            </div>
          </div>
        ))}
      </div>
    </output>
  );
}
