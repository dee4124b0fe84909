import { Button, Group, Modal, Text } from '@mantine/core';
import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';

export interface Confirmation {
  opened: boolean;
  busy: boolean;
  onConfirm: () => void;
  onCancel: () => void;
}

interface ConfirmDialogProps extends Confirmation {
  title: string;
  confirmLabel: string;
  cancelLabel?: string;
  /** The act takes nothing away, so its button is not red. */
  isHarmless?: boolean;
  children: ReactNode;
  /** Under the question, such as a field for the reason. */
  fields?: ReactNode;
  mayConfirm?: boolean;
}

const WIDTH = 600;

/** For an act that is hard to take back. The focus starts on the safe choice. */
export function ConfirmDialog({
  opened,
  busy,
  onConfirm,
  onCancel,
  title,
  confirmLabel,
  cancelLabel,
  isHarmless = false,
  children,
  fields,
  mayConfirm = true,
}: ConfirmDialogProps): ReactNode {
  const { t } = useTranslation();
  return (
    <Modal opened={opened} onClose={onCancel} title={title} size={WIDTH} withCloseButton={false} zIndex={250} centered>
      <Text size="sm">{children}</Text>
      {fields}
      <Group justify="flex-end" gap="xs" mt="lg">
        <Button variant="default" onClick={onCancel} disabled={busy} data-autofocus>
          {cancelLabel ?? t('cancel')}
        </Button>
        <Button
          {...(!isHarmless && { variant: 'filled', color: 'red.9' })}
          onClick={onConfirm}
          loading={busy}
          disabled={!mayConfirm}
        >
          {confirmLabel}
        </Button>
      </Group>
    </Modal>
  );
}
