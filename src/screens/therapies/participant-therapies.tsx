import { Anchor, Button, Stack, Text } from '@mantine/core';
import { IconPill, IconPlus } from '@tabler/icons-react';
import { Suspense, useState, type ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import type { Therapy, TherapyFields } from '#domain/therapies/therapy.ts';
import { DataTable, type Column } from '#ui/data-table.tsx';
import { EmptyState } from '#ui/empty-state.tsx';
import { LoadFailed } from '#ui/load-failed.tsx';
import { useParticipantRights } from '../participants/use-participant-rights.ts';
import { lazyOverlay } from '../shell/lazy-overlay.ts';
import { describeTherapyValue } from './describe-therapy.ts';
import { useTherapies } from './use-therapies.ts';

const TherapyDialog = lazyOverlay(() => import('./therapy-dialog.tsx'));
const NEW = 'new';

const twoLines = (first: ReactNode, second: string): ReactNode => (
  <Stack gap={0} py={4} style={{ overflowWrap: 'anywhere', whiteSpace: 'normal' }}>
    <Text size="sm">{first}</Text>
    <Text size="xs" c="dimmed">
      {second}
    </Text>
  </Stack>
);

export default function ParticipantTherapies({ participantId }: { participantId: string }): ReactNode {
  const { t } = useTranslation('profile');
  const { mayEdit } = useParticipantRights();
  const { data: therapies, error, refetch } = useTherapies(participantId);
  const [openId, setOpenId] = useState<string>();
  const open = therapies?.find(({ therapyId }) => therapyId === openId);
  const say = (therapy: Therapy, ...fields: (keyof TherapyFields)[]): string[] =>
    fields.map((field) => describeTherapyValue(t, field, therapy[field])).filter(Boolean);
  const columns: Column<Therapy, never>[] = [
    {
      title: t('therapies.fields.therapyName'),
      cell: (therapy) =>
        twoLines(
          mayEdit ? (
            <Anchor
              component="button"
              inherit
              fw={550}
              c="inherit"
              ta="left"
              onClick={() => setOpenId(therapy.therapyId)}
            >
              {therapy.therapyName}
            </Anchor>
          ) : (
            therapy.therapyName
          ),
          say(therapy, 'conditions').join(''),
        ),
    },
    {
      title: t('therapies.fields.dose'),
      cell: (therapy) =>
        twoLines(
          therapy.dose === null ? '-' : say(therapy, 'dose', 'doseUnit').join(' '),
          say(therapy, 'scheduleFrequency', 'routeOfAdministration', 'doseForm').join(' · '),
        ),
    },
    {
      title: t('therapies.period'),
      width: 128,
      visibleFrom: 'xs',
      cell: ({ startDate, endDate, isOngoing }) =>
        twoLines(
          startDate ?? '-',
          isOngoing ? t('therapies.fields.isOngoing') : endDate ? t('therapies.until', { date: endDate }) : '',
        ),
    },
    {
      title: t('therapies.baseline'),
      width: 90,
      visibleFrom: 'sm',
      cell: (therapy) => say(therapy, 'isBaselineMedication'),
    },
    {
      title: t('therapies.continuing'),
      width: 100,
      visibleFrom: 'sm',
      cell: (therapy) => say(therapy, 'isContinuingEndStudy'),
    },
  ];
  const add = (
    <Button
      variant="default"
      leftSection={<IconPlus size={16} aria-hidden />}
      disabled={!mayEdit}
      onClick={() => setOpenId(NEW)}
    >
      {t('therapies.new')}
    </Button>
  );
  if (error && !therapies) return <LoadFailed error={error} onRetry={refetch} />;
  return (
    <Stack gap="sm">
      {therapies?.length === 0 ? (
        <EmptyState icon={IconPill} title={t('therapies.none')} description={t('therapies.noneHint')}>
          {add}
        </EmptyState>
      ) : (
        <>
          <div style={{ alignSelf: 'flex-end' }}>{add}</div>
          <DataTable
            label={t('tabs.therapies')}
            columns={columns}
            rows={therapies}
            idOf={({ therapyId }) => therapyId}
            skeletonRows={3}
            isRefreshing={false}
            onRowClick={mayEdit ? ({ therapyId }) => setOpenId(therapyId) : undefined}
          />
        </>
      )}
      <Suspense>
        {therapies && (open ?? openId === NEW) && (
          <TherapyDialog
            participantId={participantId}
            therapies={therapies}
            therapy={open}
            onStep={({ therapyId }) => setOpenId(therapyId)}
            onClose={() => setOpenId(undefined)}
          />
        )}
      </Suspense>
    </Stack>
  );
}
