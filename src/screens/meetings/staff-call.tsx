import { Alert, Button, Group, Progress, Stack, Text } from '@mantine/core';
import {
  IconAlertTriangle,
  IconMicrophone,
  IconMicrophoneOff,
  IconPhoneOff,
  IconVideo,
  IconVideoOff,
} from '@tabler/icons-react';
import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { describeFailure } from '#i18n/describe-failure.ts';
import type { RoomAddress } from '#services/meeting/staff-room.ts';
import { ConfirmDialog } from '#ui/confirm-dialog.tsx';
import { EmptyState } from '#ui/empty-state.tsx';
import { useLeaveGuard } from '../shared/use-leave-guard.ts';
import { Stage } from './stage.tsx';
import { statusOf, useLevel } from './use-meeting.ts';
import { useStaffMeeting } from './use-staff-meeting.ts';

function Level({ stream }: { stream: MediaStream | undefined }): ReactNode {
  const { t } = useTranslation('meetings');
  return (
    <Group gap="xs" justify="center">
      <Text size="xs" c="dimmed">
        {t('level')}
      </Text>
      <Progress w={160} color="green" value={Math.round(useLevel(stream) * 100)} aria-label={t('level')} />
    </Group>
  );
}

export function StaffCall({ address, participantName }: { address: RoomAddress; participantName: string }): ReactNode {
  const { t } = useTranslation('meetings');
  const meeting = useStaffMeeting(address);
  const { state, send, own, microphone, camera, cameraProblem, setMedia } = meeting;
  const { failure } = state.context;
  const isInCall = state.hasTag('inCall');
  const leaving = useLeaveGuard(isInCall, () => send({ type: 'leave' }));
  const status = statusOf(state);
  if (!status) {
    return (
      <div role={failure ? 'alert' : 'status'}>
        <EmptyState
          icon={failure ? IconAlertTriangle : IconPhoneOff}
          title={t(failure ? 'problem' : 'left')}
          description={failure ? describeFailure(failure) : undefined}
        >
          <Button onClick={() => send({ type: 'check' })}>{t(failure ? 'tryAgain' : 'joinAgain')}</Button>
        </EmptyState>
      </div>
    );
  }
  const [Microphone, Camera] = [microphone ? IconMicrophone : IconMicrophoneOff, camera ? IconVideo : IconVideoOff];
  return (
    <Stack gap="sm">
      <Stage
        meeting={meeting}
        words={{ you: t('you'), participant: participantName, muted: t('muted'), cameraOff: t('cameraOff') }}
      />
      <Text component="output" size="sm" ta="center">
        {t(`status.${status}`, { name: participantName })}
      </Text>
      {own && cameraProblem && (
        <Alert color="yellow" py="xs" icon={<IconAlertTriangle size={18} />}>
          {t('soundOnly', { cause: t(`causes.${cameraProblem}`) })}
        </Alert>
      )}
      {status === 'ready' && <Level stream={own} />}
      {own && (
        <Group gap="xs" justify="center">
          <Button
            variant="default"
            leftSection={<Microphone size={16} aria-hidden />}
            onClick={() => setMedia({ microphone: !microphone })}
          >
            {t(microphone ? 'mute' : 'unmute')}
          </Button>
          {!cameraProblem && (
            <Button
              variant="default"
              leftSection={<Camera size={16} aria-hidden />}
              onClick={() => setMedia({ camera: !camera })}
            >
              {t(camera ? 'stopCamera' : 'startCamera')}
            </Button>
          )}
          <Button color={isInCall ? 'red.9' : undefined} onClick={() => send({ type: isInCall ? 'leave' : 'join' })}>
            {t(isInCall ? 'leave' : 'join')}
          </Button>
        </Group>
      )}
      <ConfirmDialog {...leaving.dialog} title={t('leaving.title')} confirmLabel={t('leave')}>
        {t('leaving.effect')}
      </ConfirmDialog>
    </Stack>
  );
}
