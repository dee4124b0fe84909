import { Anchor, Button, Stack } from '@mantine/core';
import { useDisclosure } from '@mantine/hooks';
import { IconFlask, IconPlus } from '@tabler/icons-react';
import { lazy, Suspense, useState, type ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { fullName, type Participant } from '#domain/participants/participant.ts';
import { DataTable, type Column } from '#ui/data-table.tsx';
import { EmptyState } from '#ui/empty-state.tsx';
import { LoadFailed } from '#ui/load-failed.tsx';
import { SuggestedStudies } from '../../suggestions/suggested-studies.tsx';
import { sourceLabel, stageLabel } from '../../boards/labels.ts';
import { OptionBadge } from '../../boards/option-badge.tsx';
import { lazyOverlay } from '../../shell/lazy-overlay.ts';
import { useParticipantRights } from '../use-participant-rights.ts';
import { useParticipantStudies, type ParticipantStudy } from './use-participant-studies.ts';

const AssignDialog = lazy(() => import('../assign-dialog.tsx'));
const StudyDialog = lazyOverlay(() => import('./study-dialog.tsx'));

export default function StudiesTab({ participant }: { participant: Participant }): ReactNode {
  const { t } = useTranslation(['profile', 'participants', 'common']);
  const { t: boards } = useTranslation('boards');
  const { participantId } = participant;
  const { mayAssign } = useParticipantRights();
  const { data: rows, error, refetch } = useParticipantStudies(participantId);
  const [openId, setOpenId] = useState<string>();
  const [isAssigning, assigning] = useDisclosure();
  const open = rows?.find(({ cardId }) => cardId === openId);
  const show = ({ cardId }: ParticipantStudy): void => setOpenId(cardId);
  const columns: Column<ParticipantStudy, never>[] = [
    {
      title: t('common:study'),
      cell: (row) => (
        <Anchor component="button" size="sm" fw={550} c="inherit" ta="left" onClick={() => show(row)}>
          {row.studyName}
        </Anchor>
      ),
    },
    { title: t('common:site'), cell: ({ siteName }) => siteName },
    { title: t('studies.subjectId'), visibleFrom: 'sm', cell: ({ subjectId }) => subjectId ?? '-' },
    {
      title: t('studies.source'),
      visibleFrom: 'sm',
      cell: ({ source }) => (source ? sourceLabel(source, boards) : '-'),
    },
    {
      title: t('studies.stage'),
      width: 130,
      cell: ({ stage }) => <OptionBadge option={stage}>{stageLabel(stage, boards)}</OptionBadge>,
    },
    { title: t('participants:dateAdded'), width: 112, visibleFrom: 'sm', cell: ({ dateAdded }) => dateAdded },
  ];
  const add = (
    <Button
      variant="default"
      leftSection={<IconPlus size={16} aria-hidden />}
      disabled={!mayAssign}
      onClick={assigning.open}
    >
      {t('studies.add')}
    </Button>
  );
  if (error && !rows) return <LoadFailed error={error} onRetry={refetch} />;
  return (
    <Stack gap="sm">
      {rows?.length === 0 ? (
        <EmptyState icon={IconFlask} title={t('studies.none')} description={t('studies.noneHint')}>
          {add}
        </EmptyState>
      ) : (
        <>
          <div style={{ alignSelf: 'flex-end' }}>{add}</div>
          <DataTable
            label={t('tabs.studies')}
            columns={columns}
            rows={rows}
            idOf={({ cardId }) => cardId}
            skeletonRows={2}
            isRefreshing={false}
            onRowClick={show}
          />
        </>
      )}
      <SuggestedStudies participantId={participantId} />
      <Suspense>
        {rows && open && (
          <StudyDialog
            rows={rows}
            row={open}
            tags={participant.tags}
            onStep={show}
            onClose={() => setOpenId(undefined)}
          />
        )}
        {isAssigning && (
          <AssignDialog people={new Map([[participantId, fullName(participant)]])} onClose={assigning.close} />
        )}
      </Suspense>
    </Stack>
  );
}
