import { Alert, Button, Group, Modal, NativeSelect, Stack, Text, Textarea } from '@mantine/core';
import { IconAlertCircle, IconWindow } from '@tabler/icons-react';
import { useState, type ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { MAX_UNLOCK_REASON_LENGTH, UNLOCK_CODES, type UnlockReason } from '#domain/signatures/signable.ts';
import { describeFailure } from '#i18n/describe-failure.ts';
import { useAccount } from '../../session/use-account.ts';
import { useUnlock } from './use-unlock.ts';

interface UnlockDialogProps {
  participantId: string;
  /** After an unlock, every record on screen has been read again, which may have removed this dialog already. */
  onClose: (isUnlocked: boolean) => void;
}

export default function UnlockDialog({ participantId, onClose }: UnlockDialogProps): ReactNode {
  const { t } = useTranslation(['access', 'common']);
  const { fullName } = useAccount();
  const [given, setGiven] = useState<UnlockReason>({ code: 'STUDY_RELATED_ACCESS', reason: '' });
  const { state, mayContinue, proceed, cancel } = useUnlock(participantId, given, onClose);
  const { failure } = state.context;
  const isBusy = state.hasTag('busy');
  return (
    <Modal
      opened
      onClose={cancel}
      title={t('unlock.title')}
      size={600}
      zIndex={250}
      centered
      withCloseButton={false}
      closeOnEscape={false}
      closeOnClickOutside={false}
    >
      <Stack gap="sm">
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
        <Text size="xs" c="dimmed">
          {t('unlock.meaning', { name: fullName })}
        </Text>
        {state.matches('reauthenticating') && (
          <Alert color="blue" icon={<IconWindow size={18} />} py="xs">
            {t('unlock.inWindow')}
          </Alert>
        )}
        {failure && (
          <Alert color="red" icon={<IconAlertCircle size={18} />} py="xs">
            {describeFailure(failure)}
          </Alert>
        )}
        <Group justify="flex-end" gap="xs">
          <Button variant="default" onClick={cancel} disabled={!state.can({ type: 'cancel' })}>
            {t('common:cancel')}
          </Button>
          <Button onClick={proceed} loading={isBusy} disabled={!mayContinue && !isBusy}>
            {t('common:continue')}
          </Button>
        </Group>
      </Stack>
    </Modal>
  );
}
