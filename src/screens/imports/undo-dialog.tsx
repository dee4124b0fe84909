import { Button, Group, Modal, Stack, Text, TextInput } from '@mantine/core';
import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { MAX_UNDO_REASON_LENGTH } from '#domain/imports/limits.ts';
import type { UndoWorkflow } from './use-undo-import.ts';

function UndoForm({ state, reason, setReason, confirm, cancel }: UndoWorkflow): ReactNode {
  const { t } = useTranslation('imports');
  return (
    <form
      onSubmit={(event) => {
        event.preventDefault();
        confirm();
      }}
    >
      <Stack>
        <Text size="sm">{t('undo.explanation')}</Text>
        <TextInput
          data-autofocus
          required
          label={t('undo.reason')}
          maxLength={MAX_UNDO_REASON_LENGTH}
          value={reason}
          onChange={(event) => setReason(event.currentTarget.value)}
        />
        <Group justify="flex-end" gap="xs">
          <Button variant="default" disabled={!state.can({ type: 'cancel' })} onClick={cancel}>
            {t('undo.dismiss')}
          </Button>
          <Button type="submit" color="red.9" disabled={!reason.trim()} loading={state.matches('acting')}>
            {t('undo.confirm')}
          </Button>
        </Group>
      </Stack>
    </form>
  );
}

export function UndoDialog(undo: UndoWorkflow): ReactNode {
  const { t } = useTranslation('imports');
  return (
    <Modal
      opened={undo.state.hasTag('open')}
      onClose={undo.cancel}
      title={t('undo.title')}
      size={600}
      withCloseButton={false}
    >
      <UndoForm {...undo} />
    </Modal>
  );
}
