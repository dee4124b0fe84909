import { Alert, Button, Group, Text } from '@mantine/core';
import { IconSearchOff } from '@tabler/icons-react';
import { lazy, Suspense, useState, type ComponentType, type ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { arrangeColumns } from '#domain/boards/arrange.ts';
import type { Card } from '#domain/boards/card.ts';
import { MAY_CHANGE_CARDS, MAY_VIEW_BOARD } from '#domain/boards/enrolment.ts';
import { failureOf } from '#domain/platform/failure.ts';
import { MAY_CONDUCT } from '#domain/visits/rights.ts';
import { describeFailure } from '#i18n/describe-failure.ts';
import { EmptyState } from '#ui/empty-state.tsx';
import { LoadFailed } from '#ui/load-failed.tsx';
import { useAccount } from '../session/use-account.ts';
import { BoardFilters } from './board-filters.tsx';
import type { CardProps } from './card-parts.tsx';
import { Kanban, KanbanSkeleton, restoreFocusTo } from './kanban.tsx';
import { nameOn, stageLabel } from './labels.ts';
import { useBoardAddress } from './use-board-address.ts';
import { useLiveBoard, type LoadedBoard } from './use-board.ts';
import type { CardMover } from './use-moves-under-way.ts';

const CandidatePanel = lazy(() => import('./candidate-panel.tsx'));
const ContactDialog = lazy(() => import('../contacts/contact-dialog.tsx'));

interface BoardViewProps {
  loaded: LoadedBoard;
  mover: CardMover;
  underWay: readonly { cardId: string; columnId: string }[];
  CardContent: ComponentType<CardProps>;
  /** For a board without cards. */
  empty: ReactNode;
}

/** What both boards are: filters, columns, the open card and the contact dialog. */
export function BoardView({ loaded, mover, underWay, CardContent, empty }: BoardViewProps): ReactNode {
  const { kind, place, board, furtherPages, isStale, error, retry, showMore, isShowingMore, clearFilters } = loaded;
  const { t } = useTranslation('boards');
  const { t: common } = useTranslation();
  const { may } = useAccount();
  const [{ cardId }, changeAddress] = useBoardAddress();
  const [contacting, setContacting] = useState<Card>();
  const connection = useLiveBoard(kind, place);
  const isReadOnly = !may(kind === 'conduct' ? MAY_CONDUCT : MAY_CHANGE_CARDS, place);
  const mayLogContacts = may(MAY_CHANGE_CARDS, place) && may(MAY_VIEW_BOARD, place) && !board?.archived;
  const onContact = mayLogContacts ? setContacting : undefined;

  function content(): ReactNode {
    if (!board) return error ? <LoadFailed error={error} onRetry={retry} /> : <KanbanSkeleton />;
    const columns = arrangeColumns(board, furtherPages, underWay);
    if (columns.every(({ totalElements }) => totalElements === 0)) {
      if (clearFilters)
        return <EmptyState icon={IconSearchOff} title={t('empty.noMatch')} description={t('empty.noMatchHint')} />;
      return isStale ? <KanbanSkeleton /> : empty;
    }
    return (
      <Kanban
        columns={columns.map((column) => ({
          key: column.id,
          title: stageLabel(column, t),
          colour: column.textColor,
          total: column.totalElements,
          cards: column.content,
          footer: column.totalElements > column.content.length && (
            <Button
              variant="default"
              size="xs"
              fullWidth
              mb={6}
              loading={isShowingMore(column.id)}
              onClick={() => showMore(column.id)}
            >
              {t('showMore')}
            </Button>
          ),
        }))}
        isReadOnly={isReadOnly}
        isBusy={isStale}
        isWide={kind === 'conduct'}
        nameOf={nameOn}
        renderCard={(card) => <CardContent card={card} mover={mover} onContact={onContact} />}
        onOpen={(card) => changeAddress({ cardId: card.cardId })}
        onDrop={(card, columnId) => {
          const to = columns.find(({ id }) => id === columnId);
          if (to) mover.move(card, to);
        }}
      />
    );
  }

  return (
    <>
      <BoardFilters kind={kind} board={board} search={loaded.typed} onSearch={loaded.setTyped} onClear={clearFilters}>
        {(isReadOnly || board?.archived) && (
          <Text size="xs" fw={600}>
            {t(board?.archived ? 'archived' : 'readOnly')}
          </Text>
        )}
        <Text component="output" size="xs" c="dimmed">
          {t(`connection.${connection}`)}
        </Text>
      </BoardFilters>
      {board && error !== undefined && (
        <Alert color="red" py="xs" flex="none">
          <Group justify="space-between" gap="xs">
            {t('outOfDate', { cause: describeFailure(failureOf(error)) })}
            <Button variant="default" size="xs" onClick={retry}>
              {common('retry')}
            </Button>
          </Group>
        </Alert>
      )}
      {content()}
      <Suspense>
        {board && cardId && (
          <CandidatePanel
            key={cardId}
            kind={kind}
            place={place}
            cardId={cardId}
            board={board}
            mover={mover}
            onContact={onContact}
            onClose={() => {
              changeAddress({ cardId: undefined });
              restoreFocusTo(cardId);
            }}
          />
        )}
      </Suspense>
      <Suspense>
        {contacting && (
          <ContactDialog
            card={contacting}
            onClose={() => {
              setContacting(undefined);
              if (!cardId) restoreFocusTo(contacting.cardId);
            }}
          />
        )}
      </Suspense>
    </>
  );
}
