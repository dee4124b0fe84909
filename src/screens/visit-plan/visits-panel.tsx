import { ActionIcon, Button, Group, Menu, Skeleton, Stack, Text } from '@mantine/core';
import { IconCalendarEvent, IconDots, IconPencil, IconPlus } from '@tabler/icons-react';
import { Suspense, useState, type ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { MAY_EDIT_STUDIES } from '#domain/studies/access.ts';
import type { StudyRecord } from '#domain/studies/study.ts';
import type { Visit } from '#domain/visits/visit.ts';
import { ConfirmDialog } from '#ui/confirm-dialog.tsx';
import { EmptyState } from '#ui/empty-state.tsx';
import { LoadFailed } from '#ui/load-failed.tsx';
import { useAccount } from '../session/use-account.ts';
import { FormsGrid } from './forms-grid.tsx';
import { PlanTable } from './plan-table.tsx';
import { usePlan, usePlanActions } from './use-visit-plan.ts';
import { VisitDialog } from './visit-dialog.tsx';
import { VisitWizardDialog } from './visit-wizard.tsx';

export default function VisitsPanel({ study: { studyId, archived } }: { study: StudyRecord }): ReactNode {
  const { t } = useTranslation('visit-plan');
  const mayEdit = useAccount().may(MAY_EDIT_STUDIES) && !archived;
  const { data: plan, error, refetch } = usePlan(studyId);
  const actions = usePlanActions(studyId);
  const [opened, open] = useState<Visit | 'wizard'>();
  if (!plan) return error ? <LoadFailed error={error} onRetry={refetch} /> : <Skeleton h={240} />;

  const close = (): void => open(undefined);
  const actionsOf = (visit: Visit): ReactNode => {
    const { visitId, name } = visit;
    return (
      <Group gap={2} wrap="nowrap">
        <ActionIcon variant="subtle" color="gray" aria-label={t('edit', { name })} onClick={() => open(visit)}>
          <IconPencil size={16} aria-hidden />
        </ActionIcon>
        <Menu position="bottom-end">
          <Menu.Target>
            <ActionIcon variant="subtle" color="gray" aria-label={t('actionsFor', { name })}>
              <IconDots size={16} aria-hidden />
            </ActionIcon>
          </Menu.Target>
          <Menu.Dropdown>
            {!visit.isBaseline && (
              <Menu.Item onClick={() => actions.baseline.ask([visitId, name])}>{t('baseline.action')}</Menu.Item>
            )}
            <Menu.Item onClick={() => actions.remove.ask([visitId, name])}>{t('remove.action')}</Menu.Item>
          </Menu.Dropdown>
        </Menu>
      </Group>
    );
  };
  return (
    <Stack gap="sm">
      <Group justify="space-between" gap="xs">
        <Text c="dimmed" size="sm">
          {t('hint')}
        </Text>
        {mayEdit && (
          <Button leftSection={<IconPlus size={16} aria-hidden />} onClick={() => open('wizard')}>
            {t('add')}
          </Button>
        )}
      </Group>
      {plan.length === 0 ? (
        <EmptyState icon={IconCalendarEvent} title={t('empty')} description={t('emptyHint')} />
      ) : (
        <>
          <PlanTable visits={plan} actionsOf={mayEdit ? actionsOf : undefined} />
          <FormsGrid studyId={studyId} plan={plan} mayEdit={mayEdit} />
        </>
      )}
      <Suspense>
        {opened === 'wizard' && <VisitWizardDialog studyId={studyId} plan={plan} onClose={close} />}
        {typeof opened === 'object' && <VisitDialog opened={opened} plan={plan} onClose={close} />}
      </Suspense>
      {(['remove', 'baseline'] as const).map((act) => (
        <ConfirmDialog
          key={act}
          {...actions[act].dialog}
          title={t(`${act}.title`, { name: actions[act].subject[1] })}
          confirmLabel={t(`${act}.action`)}
          isHarmless={act === 'baseline'}
        >
          {t(`${act}.message`)}
        </ConfirmDialog>
      ))}
    </Stack>
  );
}
