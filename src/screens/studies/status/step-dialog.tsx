import { Button, Group, Modal, Stack, Text } from '@mantine/core';
import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import type { Confirmation } from '#ui/confirm-dialog.tsx';

interface StepDialogProps extends Confirmation {
  title: string;
  effect: string;
  confirmLabel: string;
  isDestructive?: boolean;
  /** Such as the reason. */
  children?: ReactNode;
}

/** Confirms a step of a lifecycle, with whatever that step asks for. */
export function StepDialog({
  opened,
  busy,
  onConfirm,
  onCancel,
  title,
  effect,
  confirmLabel,
  isDestructive,
  children,
}: StepDialogProps): ReactNode {
  const { t } = useTranslation('studies');
  return (
    <Modal opened={opened} onClose={onCancel} title={title} size={520} withCloseButton={false} centered>
      <form
        onSubmit={(event) => {
          event.preventDefault();
          onConfirm();
        }}
      >
        <Stack>
          <Text>{effect}</Text>
          {children}
          <Group justify="flex-end" gap="xs">
            <Button variant="default" onClick={onCancel} disabled={busy}>
              {t('status.goBack')}
            </Button>
            <Button type="submit" color={isDestructive ? 'red.9' : undefined} loading={busy}>
              {confirmLabel}
            </Button>
          </Group>
        </Stack>
      </form>
    </Modal>
  );
}
