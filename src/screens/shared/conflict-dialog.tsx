import { Button, Group, Modal, Radio, Stack, Text } from '@mantine/core';
import { useState, type ReactNode } from 'react';
import { useTranslation } from 'react-i18next';

interface ConflictDialogProps {
  /** Each side's value in words. */
  conflicts: { field: string; label: string; theirs: string; yours: string }[];
  /** In place of the usual explanation. */
  message?: string;
  onResolve: (theirFields: string[]) => void;
  onClose: () => void;
}

/** Nothing is chosen for the user: each field needs an answer before anything is saved. */
export function ConflictDialog({ conflicts, message, onResolve, onClose }: ConflictDialogProps): ReactNode {
  const { t } = useTranslation(['editing', 'common']);
  const [choices, setChoices] = useState<Record<string, string>>({});
  return (
    <Modal opened onClose={onClose} title={t('conflict.title')} size={600} withCloseButton={false} centered>
      <Stack gap="sm">
        <Text size="sm">{message ?? t(conflicts.length > 0 ? 'conflict.message' : 'conflict.related')}</Text>
        {conflicts.map(({ field, label, ...values }) => (
          <Radio.Group
            key={field}
            label={label}
            value={choices[field] ?? null}
            onChange={(side) => setChoices({ ...choices, [field]: side })}
          >
            <Stack gap={6} mt={4}>
              {(['theirs', 'yours'] as const).map((side) => (
                <Radio key={side} value={side} label={t(`conflict.${side}`, { value: values[side] || t('blank') })} />
              ))}
            </Stack>
          </Radio.Group>
        ))}
        <Group justify="flex-end" gap="xs" mt="xs">
          <Button variant="default" onClick={onClose}>
            {t('backToForm')}
          </Button>
          <Button
            disabled={conflicts.some(({ field }) => !choices[field])}
            onClick={() => onResolve(Object.keys(choices).filter((field) => choices[field] === 'theirs'))}
          >
            {t('common:save')}
          </Button>
        </Group>
      </Stack>
    </Modal>
  );
}
