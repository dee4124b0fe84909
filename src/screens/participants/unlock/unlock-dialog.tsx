import { NativeSelect, Text, Textarea } from '@mantine/core';
import { useState, type ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { MAX_UNLOCK_REASON_LENGTH, UNLOCK_CODES, type UnlockReason } from '#domain/signatures/signable.ts';
import { SignDialog } from '../../signatures/sign-dialog.tsx';
import { useUnlock } from './use-unlock.ts';

interface UnlockDialogProps {
  participantId: string;
  /** After an unlock, every record on screen has been read again, which may have removed this dialog already. */
  onClose: (isUnlocked: boolean) => void;
}

export default function UnlockDialog({ participantId, onClose }: UnlockDialogProps): ReactNode {
  const { t } = useTranslation('access');
  const [given, setGiven] = useState<UnlockReason>({ code: 'STUDY_RELATED_ACCESS', reason: '' });
  const flow = useUnlock(participantId, given, onClose);
  const isBusy = flow.state.hasTag('busy');
  return (
    <SignDialog flow={flow} title={t('unlock.title')}>
      <Text size="sm">{t('unlock.explanation')}</Text>
      <NativeSelect
        label={t('unlock.code')}
        data={UNLOCK_CODES.map((value) => ({ value, label: t(`codes.${value}`) }))}
        value={given.code}
        disabled={isBusy}
        onChange={({ target }) => setGiven({ ...given, code: target.value as UnlockReason['code'] })}
      />
      <Textarea
        label={t('unlock.reason')}
        required
        data-autofocus
        maxLength={MAX_UNLOCK_REASON_LENGTH}
        value={given.reason}
        readOnly={isBusy}
        onChange={({ target }) => setGiven({ ...given, reason: target.value })}
      />
    </SignDialog>
  );
}
