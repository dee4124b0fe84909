import { Button, Group, Skeleton, Stack } from '@mantine/core';
import { IconForms, IconPlus } from '@tabler/icons-react';
import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import type { Card } from '#domain/boards/card.ts';
import { EmptyState } from '#ui/empty-state.tsx';
import { LoadFailed } from '#ui/load-failed.tsx';
import { CasebookLink } from '../exports/casebook-link.tsx';
import { AssignDialog } from './assign-dialog.tsx';
import { AssignmentList } from './assignment-list.tsx';
import { AssignmentMenu } from './assignment-menu.tsx';
import { useAssigning, useAssignments, useMayAssign } from './use-assignments.ts';

export default function FormsTab({ card, isArchived }: { card: Card; isArchived: boolean }): ReactNode {
  const { t } = useTranslation('submissions');
  const { data, error, refetch } = useAssignments(card);
  const mayAssign = useMayAssign(card) && !isArchived;
  const assigning = useAssigning(card);
  if (!data) return error ? <LoadFailed error={error} onRetry={refetch} /> : <Skeleton h={160} />;
  return (
    <Stack gap="xs">
      <Group gap="xs">
        {mayAssign && (
          <Button variant="default" leftSection={<IconPlus size={16} aria-hidden />} onClick={() => assigning.ask()}>
            {t('assign.action')}
          </Button>
        )}
        {data.length > 0 && <CasebookLink participantId={card.participantId} studyId={card.studyId} />}
      </Group>
      {data.length === 0 ? (
        <EmptyState icon={IconForms} title={t('noneAssigned')} description={t('noneAssignedHint')} />
      ) : (
        <AssignmentList
          assignments={data}
          actions={(assignment) => mayAssign && <AssignmentMenu assignment={assignment} onRepeat={assigning.ask} />}
        />
      )}
      {assigning.dialog.opened && <AssignDialog studyId={card.studyId} assigning={assigning} />}
    </Stack>
  );
}
