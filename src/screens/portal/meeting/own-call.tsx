import {
  IconMaximize,
  IconMicrophone,
  IconMicrophoneOff,
  IconPhoneOff,
  IconVideo,
  IconVideoOff,
  IconWriting,
} from '@tabler/icons-react';
import { useEffect, type ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { Link } from 'wouter';
import { describeFailure } from '#i18n/describe-failure.ts';
import { Stage } from '../../meetings/stage.tsx';
import { statusOf, useLevel, type MeetingFlow } from '../../meetings/use-meeting.ts';
import { Button, Notice, PortalPage, Task } from '../parts.tsx';
import { useVisits } from '../visits/use-visits.ts';
import './own-call.css';
import { useOwnMeeting } from './use-own-meeting.ts';

function Level({ stream }: { stream: MediaStream | undefined }): ReactNode {
  const { t } = useTranslation('portal-visits');
  return (
    <label className="call-level quiet">
      {t('call.level')}
      <meter value={useLevel(stream)} />
    </label>
  );
}

function Controls({
  meeting,
  roomId,
  isDocked,
}: {
  meeting: MeetingFlow;
  roomId: string;
  isDocked: boolean;
}): ReactNode {
  const { t } = useTranslation('portal-visits');
  const { state, send, microphone, camera, cameraProblem, setMedia } = meeting;
  const [Microphone, Camera] = [microphone ? IconMicrophone : IconMicrophoneOff, camera ? IconVideo : IconVideoOff];
  return (
    <div className="call-controls">
      <Button look="plain" onClick={() => setMedia({ microphone: !microphone })}>
        <Microphone size={22} aria-hidden /> <span>{t(microphone ? 'call.mute' : 'call.unmute')}</span>
      </Button>
      {!cameraProblem && (
        <Button look="plain" onClick={() => setMedia({ camera: !camera })}>
          <Camera size={22} aria-hidden /> <span>{t(camera ? 'call.stopCamera' : 'call.startCamera')}</span>
        </Button>
      )}
      {isDocked && (
        <Link href={`/meeting/${roomId}`} className="button" data-look="plain">
          <IconMaximize size={22} aria-hidden /> <span>{t('call.enlarge')}</span>
        </Link>
      )}
      {state.hasTag('inCall') && (
        <Button look="danger" onClick={() => send({ type: 'leave' })}>
          <IconPhoneOff size={22} aria-hidden /> <span>{t('call.leave')}</span>
        </Button>
      )}
    </div>
  );
}

interface OwnCallProps {
  roomId: string;
  /** Another page is open, below it. */
  isDocked: boolean;
  hold: (roomId: string | undefined) => void;
}

export default function OwnCall({ roomId, isDocked, hold }: OwnCallProps): ReactNode {
  const { t } = useTranslation('portal-visits');
  const meeting = useOwnMeeting(roomId);
  const { state, send, own, cameraProblem } = meeting;
  const { failure } = state.context;
  const status = statusOf(state);
  const isInCall = state.hasTag('inCall');
  const isReview = useVisits().data?.visits.some((visit) => visit.encounterId === roomId && visit.isReview);
  // A call that fails under another page stays until it is dismissed, or it would vanish without a word.
  const isHeld = isInCall || (isDocked && !state.matches('left'));
  useEffect(() => hold(isHeld ? roomId : undefined), [hold, isHeld, roomId]);
  const join = status === 'ready' && <Button onClick={() => send({ type: 'join' })}>{t('call.join')}</Button>;
  return (
    <section className="call stack" aria-label={t('call.title')} data-docked={isDocked || undefined}>
      {!isDocked && <PortalPage title={t('call.title')} back="/" />}
      {status && (
        <div className="call-live">
          <Stage
            meeting={meeting}
            words={{
              you: t('call.you'),
              participant: t('call.you'),
              muted: t('call.muted'),
              cameraOff: t('call.cameraOff'),
            }}
          />
          <output>{t(`call.status.${status}`)}</output>
          {own && <Controls meeting={meeting} roomId={roomId} isDocked={isDocked} />}
        </div>
      )}
      {own && cameraProblem && !isDocked && (
        <Notice>{t(cameraProblem === 'DevicesDenied' ? 'call.cameraDenied' : 'call.noCamera')}</Notice>
      )}
      {status === 'ready' && !isDocked && <Level stream={own} />}
      {join}
      {!status && (
        <>
          <Notice tone={failure ? 'error' : 'info'}>{failure ? describeFailure(failure) : t('call.left')}</Notice>
          <div className="row">
            <Button onClick={() => send({ type: 'check' })}>{t(failure ? 'call.tryAgain' : 'call.joinAgain')}</Button>
            {isDocked && (
              <Button look="plain" onClick={() => hold(undefined)}>
                {t('call.dismiss')}
              </Button>
            )}
          </div>
        </>
      )}
      {isInCall && isReview && !isDocked && (
        <Task href="/consent" icon={IconWriting} title={t('call.consent')} detail={t('call.goesOn')} />
      )}
    </section>
  );
}
