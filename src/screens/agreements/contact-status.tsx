import { Alert, Button, Group } from '@mantine/core';
import { useDisclosure } from '@mantine/hooks';
import { IconAlertTriangle, IconCircleCheck, IconInfoCircle, IconPhoneOff, IconQrcode } from '@tabler/icons-react';
import { Suspense, type ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { contactStateOf } from '#domain/agreements/contact-state.ts';
import type { Participant } from '#domain/participants/participant.ts';
import { useParticipantRights } from '../participants/use-participant-rights.ts';
import { useFeature } from '../session/use-feature.ts';
import { lazyOverlay } from '../shell/lazy-overlay.ts';

const QrDialog = lazyOverlay(() => import('./qr-dialog.tsx'));

const LOOKS = {
  anyStudy: { color: 'teal', Picture: IconCircleCheck },
  conditionArea: { color: 'yellow', Picture: IconAlertTriangle },
  known: { color: 'blue', Picture: IconInfoCircle },
  notContactable: { color: 'red', Picture: IconPhoneOff },
  overridden: { color: 'gray', Picture: IconInfoCircle },
};

/** Death and Do not contact have notices of their own. Beside them, this only says that an agreement no longer counts. */
export function ContactStatus({ participant }: { participant: Participant }): ReactNode {
  const { t } = useTranslation('agreements');
  const [isShowingCode, code] = useDisclosure();
  const isStatusShown = useFeature('participant-global-contact-status');
  const isCodeOffered = useFeature('participant-qr-code-modal');
  const { mayEdit } = useParticipantRights();
  const contactAgreement = participant.signedAgreementToContact?.participantContactAgreementType ?? null;
  const state = contactStateOf({ ...participant, contactAgreement });
  const shown = state === 'deceased' || state === 'doNotContact' ? 'overridden' : state;
  const { color, Picture } = LOOKS[shown];
  const ask = isCodeOffered && mayEdit && shown !== 'anyStudy' && shown !== 'overridden' && (
    <Button
      variant="default"
      size="compact-sm"
      leftSection={<IconQrcode size={16} aria-hidden />}
      mb={isStatusShown ? 0 : 'md'}
      onClick={code.open}
    >
      {t('qr.title')}
    </Button>
  );
  return (
    <>
      {isStatusShown && (shown !== 'overridden' || contactAgreement) ? (
        <Alert role="note" color={color} icon={<Picture size={18} />} py="xs" mb="md">
          <Group justify="space-between" gap="xs">
            {t(`states.${shown}`)}
            {ask}
          </Group>
        </Alert>
      ) : (
        ask
      )}
      <Suspense>
        {isShowingCode && <QrDialog participantId={participant.participantId} onClose={code.close} />}
      </Suspense>
    </>
  );
}
