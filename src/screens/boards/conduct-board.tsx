import { Button } from '@mantine/core';
import { IconUsers } from '@tabler/icons-react';
import { lazy, Suspense, type ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import type { StudySite } from '#domain/access/permissions.ts';
import { EmptyState } from '#ui/empty-state.tsx';
import { BoardView } from './board-view.tsx';
import { ConductCard } from './conduct-card.tsx';
import { useBoard } from './use-board.ts';
import { useConductMoves } from './use-conduct-moves.ts';

const EndingDialog = lazy(() => import('./ending-dialog.tsx'));

/** `onAdd` is given if the person may add people to this board. */
export function ConductBoard({ place, onAdd }: { place: StudySite; onAdd?: () => void }): ReactNode {
  const { t } = useTranslation('boards');
  // The cards' visit headers need it, and loading it later would hide the board meanwhile.
  useTranslation(['schedule', 'editing']);
  const loaded = useBoard('conduct', place);
  const { mover, underWay } = useConductMoves(loaded.board);
  const asking = underWay.find(({ state }) => state.hasTag('asksReason'));
  const empty = (
    <EmptyState icon={IconUsers} title={t('conduct.noCards')} description={t('conduct.noCardsHint')}>
      {onAdd && (
        <Button variant="default" onClick={onAdd}>
          {t('conduct.addFirst')}
        </Button>
      )}
    </EmptyState>
  );
  return (
    <>
      <BoardView loaded={loaded} mover={mover} underWay={underWay} CardContent={ConductCard} empty={empty} />
      <Suspense>{asking && <EndingDialog key={asking.key} move={asking} />}</Suspense>
    </>
  );
}
