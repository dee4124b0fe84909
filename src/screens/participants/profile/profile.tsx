import { Button, Group, Skeleton } from '@mantine/core';
import { useDisclosure } from '@mantine/hooks';
import { IconPencil } from '@tabler/icons-react';
import { lazy, Suspense, useState, type ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { Link } from 'wouter';
import type { Participant } from '#domain/participants/participant.ts';
import { AgreementSection } from '../../agreements/agreement-section.tsx';
import { DoNotContactButton } from '../../contacts/do-not-contact-button.tsx';
import { useFeature } from '../../session/use-feature.ts';
import type { GuardRef } from '../../shared/discard-guard.tsx';
import { ParticipantBadges } from '../participant-badges.tsx';
import { Facts } from '../record/facts.tsx';
import { Notices } from '../record/notices.tsx';
import { RecordTabs } from '../record/record-tabs.tsx';
import { useParticipantRights } from '../use-participant-rights.ts';

const ProfileEditor = lazy(() => import('./profile-editor.tsx'));

export function Profile({ participant, guard }: { participant: Participant; guard: GuardRef }): ReactNode {
  const { t } = useTranslation(['profile', 'participants']);
  const { participantId } = participant;
  const { mayEdit } = useParticipantRights();
  const opensReadOnly = useFeature('participant-profile-modal-readonly');
  const [isEditing, editing] = useDisclosure(mayEdit && !opensReadOnly);
  const [tab, setTab] = useState('details');
  const edit = (): void => {
    setTab('details');
    editing.open();
  };
  return (
    <>
      <Group gap="xs" mb="sm">
        {mayEdit && !isEditing && (
          <Button size="xs" leftSection={<IconPencil size={14} aria-hidden />} onClick={edit}>
            {t('participants:edit')}
          </Button>
        )}
        <Button size="xs" variant="default" component={Link} href={`/participants/${participantId}`}>
          {t('fullRecord')}
        </Button>
        <DoNotContactButton person={participant} size="xs" />
        <ParticipantBadges participant={participant} />
      </Group>
      <Notices participant={participant} />
      <RecordTabs participant={participant} tab={tab} onTab={setTab}>
        {isEditing ? (
          <Suspense fallback={<Skeleton h={400} aria-busy />}>
            <ProfileEditor participant={participant} guard={guard} onDone={editing.close} />
          </Suspense>
        ) : (
          <>
            <Facts participant={participant} />
            <AgreementSection participantId={participantId} />
          </>
        )}
      </RecordTabs>
    </>
  );
}
