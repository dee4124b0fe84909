import { Anchor, Badge, Button, Group, Paper, Stack, Text, Title } from '@mantine/core';
import { useDisclosure } from '@mantine/hooks';
import { lazy, Suspense, type ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { Link } from 'wouter';
import { standingOf } from '#domain/boards/conduct.ts';
import { MAY_VIEW_BOARD } from '#domain/boards/enrolment.ts';
import { fullName, type Participant, type Trial } from '#domain/participants/participant.ts';
import { useAccount } from '../../session/use-account.ts';
import { useParticipantRights } from '../use-participant-rights.ts';

const AssignDialog = lazy(() => import('../assign-dialog.tsx'));

function StudyRow({ trial }: { trial: Trial }): ReactNode {
  const { t } = useTranslation('boards');
  const { studyId, siteId, cardId, studyName, siteName, subjectId } = trial;
  const mayOpenBoard = useAccount().may(MAY_VIEW_BOARD, trial);
  return (
    <Paper withBorder p="xs">
      <Group justify="space-between" gap="xs">
        <div>
          <Text size="sm" fw={600}>
            {mayOpenBoard ? (
              <Anchor
                component={Link}
                href={`/recruitment?${new URLSearchParams({ studyId, siteId, cardId }).toString()}`}
                inherit
              >
                {studyName}
              </Anchor>
            ) : (
              studyName
            )}
          </Text>
          <Text size="xs" c="dimmed">
            {[siteName, subjectId].filter(Boolean).join(' · ')}
          </Text>
        </div>
        <Badge variant="default">{t(`stage.${standingOf(trial)}`)}</Badge>
      </Group>
    </Paper>
  );
}

export function ParticipantStudies({ participant }: { participant: Participant }): ReactNode {
  const { t } = useTranslation('participants');
  const { mayAssign } = useParticipantRights();
  const [isAssigning, assigning] = useDisclosure();
  return (
    <Stack gap="xs">
      <Group justify="space-between">
        <Title order={2} fz="sm" fw={650}>
          {t('studies')}
        </Title>
        {mayAssign && (
          <Button variant="default" size="compact-sm" onClick={assigning.open}>
            {t('assign.action')}
          </Button>
        )}
      </Group>
      {participant.trials.map((trial) => (
        <StudyRow key={trial.cardId} trial={trial} />
      ))}
      {participant.trials.length === 0 && (
        <Text size="sm" c="dimmed">
          {t('noStudy')}
        </Text>
      )}
      <Suspense>
        {isAssigning && (
          <AssignDialog
            people={new Map([[participant.participantId, fullName(participant)]])}
            onClose={assigning.close}
          />
        )}
      </Suspense>
    </Stack>
  );
}
