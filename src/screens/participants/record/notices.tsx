import { Alert } from '@mantine/core';
import { IconAlertCircle, IconInfoCircle } from '@tabler/icons-react';
import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import type { FieldName, Participant } from '#domain/participants/participant.ts';
import { ContactStatus } from '../../agreements/contact-status.tsx';
import { UnlockNotice } from '../unlock/unlock-notice.tsx';

function RecordNotice({
  participant: { deceased, deceasedOn, incomplete, missingFields },
}: {
  participant: Participant;
}): ReactNode {
  const { t } = useTranslation('participants');
  if (deceased) {
    return (
      <Alert color="red" icon={<IconAlertCircle size={18} />} py="xs" mb="md">
        {deceasedOn ? t('notices.deceasedOn', { date: deceasedOn }) : t('notices.deceased')}
      </Alert>
    );
  }
  const fields = missingFields
    .map((field) => (field === 'email' ? t('notices.contact') : t(`fields.${field as FieldName}`)))
    .join(', ');
  return (
    incomplete && (
      <Alert color="orange" icon={<IconInfoCircle size={18} />} py="xs" mb="md">
        {t('notices.incomplete', { fields })}
      </Alert>
    )
  );
}

export function Notices({ participant }: { participant: Participant }): ReactNode {
  const { t } = useTranslation('participants');
  return (
    <>
      {participant.unlock && <UnlockNotice unlock={participant.unlock} />}
      {participant.doNotContact && (
        <Alert color="red" icon={<IconAlertCircle size={18} />} py="xs" mb="md">
          {t('notices.doNotContact')}
        </Alert>
      )}
      <RecordNotice participant={participant} />
      <ContactStatus participant={participant} />
    </>
  );
}
