import { Alert, Button, Menu, Text, TextInput } from '@mantine/core';
import { useDisclosure } from '@mantine/hooks';
import { IconChevronDown, IconEye, IconLayoutKanban, IconQrcode } from '@tabler/icons-react';
import { lazy, Suspense, type ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { Link } from 'wouter';
import { MAY_VIEW_BOARD } from '#domain/boards/enrolment.ts';
import { boardPath, previewStudyPath } from '#domain/studies/addresses.ts';
import { MAX_NOTE_LENGTH } from '#domain/studies/limits.ts';
import type { StudyCommand } from '#domain/studies/status.ts';
import type { StudyRecord } from '#domain/studies/study.ts';
import { ConfirmDialog } from '#ui/confirm-dialog.tsx';
import { useAccount } from '../../session/use-account.ts';
import { registryStatusLabel } from '../labels.tsx';
import { StepDialog } from './step-dialog.tsx';
import { useStudyActions } from './use-study-actions.ts';

const QrDialog = lazy(() => import('../public/qr-dialog.tsx'));

const isDestructive = (event: StudyCommand): boolean => event === 'archive' || event === 'cancel';

export function StudyActions({ study, hasUnsavedEdits }: { study: StudyRecord; hasUnsavedEdits: boolean }): ReactNode {
  const { t } = useTranslation('studies');
  const { may } = useAccount();
  const { steps, step, reason, setReason, deletion } = useStudyActions(study);
  const [showsQr, qr] = useDisclosure();
  const { studyId, trialName: name } = study;
  const asked = (step.subject[0] ?? 'publish') as StudyCommand;
  const publishing = steps.find(({ event }) => event === 'publish');
  const hasBoard =
    study.isPublished && study.isActive && study.sites.some(({ siteId }) => may(MAY_VIEW_BOARD, { studyId, siteId }));
  const isBlocked = (obstacle: string | undefined): boolean => hasUnsavedEdits || obstacle !== undefined;
  const { registryStatus } = study;
  const isAgainstRegistry = asked === 'publish' && registryStatus !== null && registryStatus !== 'RECRUITING';
  const inMenu = steps.filter((one) => one !== publishing);
  return (
    <>
      {hasBoard && (
        <Button
          component={Link}
          href={boardPath(studyId)}
          variant="default"
          leftSection={<IconLayoutKanban size={16} aria-hidden />}
        >
          {t('actions.board')}
        </Button>
      )}
      <Button
        component={Link}
        href={previewStudyPath(studyId)}
        variant="default"
        leftSection={<IconEye size={16} aria-hidden />}
      >
        {t('actions.preview')}
      </Button>
      <Button variant="default" leftSection={<IconQrcode size={16} aria-hidden />} onClick={qr.open}>
        {t('qr.title')}
      </Button>
      {inMenu.length > 0 && (
        <Menu position="bottom-end" width={320} shadow="md">
          <Menu.Target>
            <Button variant="default" rightSection={<IconChevronDown size={16} aria-hidden />}>
              {t('status.change')}
            </Button>
          </Menu.Target>
          <Menu.Dropdown>
            {hasUnsavedEdits && <Menu.Label>{t('status.saveFirst')}</Menu.Label>}
            {inMenu.map(({ event, obstacle }) => (
              <Menu.Item
                key={event}
                c={isBlocked(obstacle) ? 'dimmed' : isDestructive(event) ? 'red' : undefined}
                opacity={1}
                disabled={isBlocked(obstacle)}
                onClick={() => step.ask([event])}
              >
                {t(`events.${event}.label`)}
                {obstacle && <Text size="xs">{obstacle}</Text>}
              </Menu.Item>
            ))}
            {deletion && (
              <Menu.Item
                c={hasUnsavedEdits ? 'dimmed' : 'red'}
                opacity={1}
                disabled={hasUnsavedEdits}
                onClick={() => deletion.ask([studyId])}
              >
                {t('delete.action')}
              </Menu.Item>
            )}
          </Menu.Dropdown>
        </Menu>
      )}
      {publishing && (
        <Button
          disabled={hasUnsavedEdits || publishing.obstacle !== undefined}
          title={hasUnsavedEdits ? t('status.saveFirst') : publishing.obstacle}
          onClick={() => step.ask(['publish'])}
        >
          {t('events.publish.label')}
        </Button>
      )}
      <StepDialog
        {...step.dialog}
        title={t(`events.${asked}.title`, { name })}
        effect={t(`events.${asked}.effect`)}
        confirmLabel={t(`events.${asked}.label`)}
        isDestructive={isDestructive(asked)}
      >
        {isAgainstRegistry && (
          <Alert color="orange" py="xs">
            {t('registry.notRecruiting', { status: registryStatusLabel(t, registryStatus) })}
          </Alert>
        )}
        {asked !== 'publish' && asked !== 'announce' && (
          <TextInput
            label={t('status.reason')}
            description={t('status.reasonHint')}
            required={asked === 'reset'}
            maxLength={MAX_NOTE_LENGTH}
            value={reason}
            onChange={({ currentTarget }) => setReason(currentTarget.value)}
          />
        )}
      </StepDialog>
      {deletion && (
        <ConfirmDialog {...deletion.dialog} title={t('delete.title', { name })} confirmLabel={t('delete.action')}>
          {t('delete.effect')}
        </ConfirmDialog>
      )}
      <Suspense>{showsQr && <QrDialog study={study} onClose={qr.close} />}</Suspense>
    </>
  );
}
