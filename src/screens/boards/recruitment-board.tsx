import { Button } from '@mantine/core';
import { IconUsers } from '@tabler/icons-react';
import { lazy, Suspense, type ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import type { StudySite } from '#domain/access/permissions.ts';
import { EmptyState } from '#ui/empty-state.tsx';
import { BoardView } from './board-view.tsx';
import { CandidateCard } from './candidate-card.tsx';
import { useBoard } from './use-board.ts';
import { useCardMoves } from './use-card-moves.ts';

const MoveDialog = lazy(() => import('./move-dialog.tsx'));

/** `onAdd` is given if the person may add people to this board. */
export function RecruitmentBoard({ place, onAdd }: { place: StudySite; onAdd?: () => void }): ReactNode {
  const { t } = useTranslation('boards');
  const loaded = useBoard('recruitment', place);
  const { mover, underWay } = useCardMoves(loaded.board);
  const asking = underWay.find(({ state }) => state.hasTag('asksReason') || state.matches('confirmingEnrolment'));
  const empty = (
    <EmptyState icon={IconUsers} title={t('empty.noCards')} description={t('empty.noCardsHint')}>
      {onAdd && (
        <Button variant="default" onClick={onAdd}>
          {t('empty.addFirst')}
        </Button>
      )}
    </EmptyState>
  );
  return (
    <>
      <BoardView loaded={loaded} mover={mover} underWay={underWay} CardContent={CandidateCard} empty={empty} />
      <Suspense>
        {asking && loaded.board && <MoveDialog key={asking.key} move={asking} board={loaded.board} />}
      </Suspense>
    </>
  );
}
