import { Alert, Button, Group, Text } from '@mantine/core';
import { useDebouncedValue } from '@mantine/hooks';
import { IconSearchOff, IconUsers } from '@tabler/icons-react';
import { lazy, Suspense, useState, type ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import type { StudySite } from '#domain/access/permissions.ts';
import { arrangeColumns } from '#domain/boards/arrange.ts';
import type { Card } from '#domain/boards/card.ts';
import { EVENT_LEADING_TO, MAY_CHANGE_CARDS } from '#domain/boards/enrolment.ts';
import { failureOf } from '#domain/platform/failure.ts';
import { describeFailure } from '#i18n/describe-failure.ts';
import { EmptyState } from '#ui/empty-state.tsx';
import { LoadFailed } from '#ui/load-failed.tsx';
import { useAccount } from '../session/use-account.ts';
import { BoardFilters } from './board-filters.tsx';
import { CandidateCard } from './candidate-card.tsx';
import { Kanban, KanbanSkeleton, restoreFocusTo } from './kanban.tsx';
import { nameOn, stageLabel } from './labels.ts';
import { useBoardAddress } from './use-board-address.ts';
import { useBoard, useLiveBoard } from './use-board.ts';
import { useCardMoves } from './use-card-moves.ts';

const CandidatePanel = lazy(() => import('./candidate-panel.tsx'));
const ContactDialog = lazy(() => import('../contacts/contact-dialog.tsx'));
const MoveDialog = lazy(() => import('./move-dialog.tsx'));

const SEARCH_DELAY_MS = 200;

/** `onAdd` is given if the person may add people to this board. */
export function RecruitmentBoard({ place, onAdd }: { place: StudySite; onAdd?: () => void }): ReactNode {
  const { t } = useTranslation('boards');
  const { t: common } = useTranslation();
  const { may } = useAccount();
  const [{ statusId, sourceId, incomplete, mine, callBackDue, cardId }, changeAddress] = useBoardAddress();
  const [typed, setTyped] = useState('');
  const [contacting, setContacting] = useState<Card>();
  const [search] = useDebouncedValue(typed.trim(), SEARCH_DELAY_MS);
  const filters = { statusId, sourceId, incomplete, mine, callBackDue, search: search || undefined };
  const { board, furtherPages, isStale, error, retry, showMore, isShowingMore } = useBoard(place, filters);
  const connection = useLiveBoard(place);
  const { underWay, ...mover } = useCardMoves(board?.archived ?? false);

  const isReadOnly = !may(MAY_CHANGE_CARDS, place);
  const onContact = isReadOnly || board?.archived ? undefined : setContacting;
  const isFiltered = Object.values(filters).some(Boolean);
  const asking = underWay.find(({ state }) => state.hasTag('asksReason') || state.matches('confirmingEnrolment'));
  const clearFilters = (): void => {
    setTyped('');
    changeAddress({
      statusId: undefined,
      sourceId: undefined,
      incomplete: undefined,
      mine: undefined,
      callBackDue: undefined,
    });
  };

  function content(): ReactNode {
    if (!board) return error ? <LoadFailed error={error} onRetry={retry} /> : <KanbanSkeleton />;
    const columns = arrangeColumns(board, furtherPages, underWay);
    if (columns.every(({ totalElements }) => totalElements === 0)) {
      if (isStale && !isFiltered) return <KanbanSkeleton />;
      return isFiltered ? (
        <EmptyState icon={IconSearchOff} title={t('empty.noMatch')} description={t('empty.noMatchHint')} />
      ) : (
        <EmptyState icon={IconUsers} title={t('empty.noCards')} description={t('empty.noCardsHint')}>
          {onAdd && (
            <Button variant="default" onClick={onAdd}>
              {t('empty.addFirst')}
            </Button>
          )}
        </EmptyState>
      );
    }
    return (
      <Kanban
        columns={columns.map((column) => ({
          key: column.state,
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
              loading={isShowingMore(column.state)}
              onClick={() => showMore(column.state)}
            >
              {t('showMore')}
            </Button>
          ),
        }))}
        isReadOnly={isReadOnly}
        isBusy={isStale}
        nameOf={nameOn}
        renderCard={(card) => <CandidateCard card={card} onContact={onContact} {...mover} />}
        onOpen={(card) => changeAddress({ cardId: card.cardId })}
        onDrop={(card, state) => mover.move(card, EVENT_LEADING_TO[state])}
      />
    );
  }

  return (
    <>
      <BoardFilters board={board} search={typed} onSearch={setTyped} onClear={isFiltered ? clearFilters : undefined}>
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
      <Suspense>
        {asking && <MoveDialog key={asking.key} move={asking} notEnrolledReasons={board?.notEnrolledReasons ?? []} />}
      </Suspense>
    </>
  );
}
