import { Alert, Button, Group, Modal, Stack, Text } from '@mantine/core';
import { IconAlertCircle, IconWindow } from '@tabler/icons-react';
import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { describeFailure } from '#i18n/describe-failure.ts';
import { useAccount } from '../session/use-account.ts';
import { useFocusReturn } from '../shared/use-focus-return.ts';
import type { SignFlow } from './use-sign.ts';

interface SignDialogProps {
  flow: SignFlow;
  title: string;
  /** What is being signed, and any field for a reason. */
  children: ReactNode;
}

/** Mount it while it is open. */
export function SignDialog({ flow, title, children }: SignDialogProps): ReactNode {
  const { t } = useTranslation(['signatures', 'common']);
  const { fullName } = useAccount();
  useFocusReturn();
  const { state, meaning, mayContinue, proceed, cancel } = flow;
  const { failure } = state.context;
  const isBusy = state.hasTag('busy');
  return (
    <Modal
      opened
      onClose={cancel}
      title={title}
      size={600}
      zIndex={250}
      centered
      withCloseButton={false}
      closeOnEscape={false}
      closeOnClickOutside={false}
    >
      <Stack gap="sm">
        {children}
        <Text size="xs" c="dimmed">
          {t(`statements.${meaning}`, { name: fullName })}
        </Text>
        {state.matches('reauthenticating') && (
          <Alert color="blue" icon={<IconWindow size={18} />} py="xs">
            {t('inWindow')}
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
