import { Button, Textarea, type MantineSize } from '@mantine/core';
import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { MAX_NOTE_LENGTH } from '#domain/boards/enrolment.ts';
import { MAY_RESUME_CONTACT, MAY_STOP_CONTACT } from '#domain/contacts/rights.ts';
import { ConfirmDialog } from '#ui/confirm-dialog.tsx';
import { useAccount } from '../session/use-account.ts';
import { useDoNotContact } from './use-contacts.ts';

interface DoNotContactButtonProps {
  person: { participantId: string; doNotContact: boolean };
  size?: MantineSize;
}

export function DoNotContactButton({
  person: { participantId, doNotContact },
  size,
}: DoNotContactButtonProps): ReactNode {
  const { t } = useTranslation('contacts');
  const { ask, dialog, reason, setReason } = useDoNotContact(participantId, doNotContact);
  const act = doNotContact ? 'resume' : 'stop';
  if (!useAccount().may(doNotContact ? MAY_RESUME_CONTACT : MAY_STOP_CONTACT)) return null;
  return (
    <>
      <Button variant="default" size={size} onClick={() => ask([participantId])}>
        {t(`${act}.action`)}
      </Button>
      <ConfirmDialog
        {...dialog}
        title={t(`${act}.title`)}
        confirmLabel={t(`${act}.action`)}
        mayConfirm={!doNotContact || reason.trim() !== ''}
        fields={
          <Textarea
            mt="sm"
            label={t(`${act}.reason`)}
            required={doNotContact}
            maxLength={MAX_NOTE_LENGTH}
            value={reason}
            onChange={({ target }) => setReason(target.value)}
          />
        }
      >
        {t(`${act}.message`)}
      </ConfirmDialog>
    </>
  );
}
