import { Button, Group, Modal, Radio, Stack, Text } from '@mantine/core';
import { useState, type ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { describeValue } from '../describe-value.ts';
import type { EditParticipant } from './use-edit-participant.ts';

/** Nothing is chosen for the user: each field needs an answer before anything is saved. */
export function ConflictDialog({ flow: { conflicts, resolve, keepEditing } }: { flow: EditParticipant }): ReactNode {
  const { t, i18n } = useTranslation(['participants', 'common']);
  const [choices, setChoices] = useState<Record<string, string>>({});
  return (
    <Modal opened onClose={keepEditing} title={t('conflict.title')} size={600} withCloseButton={false} centered>
      <Stack gap="sm">
        <Text size="sm">{t(conflicts.length > 0 ? 'conflict.message' : 'conflict.related')}</Text>
        {conflicts.map(({ field, ...values }) => (
          <Radio.Group
            key={field}
            label={t(`fields.${field}`)}
            value={choices[field] ?? null}
            onChange={(side) => setChoices({ ...choices, [field]: side })}
          >
            <Stack gap={6} mt={4}>
              {(['theirs', 'yours'] as const).map((side) => (
                <Radio
                  key={side}
                  value={side}
                  label={t(`conflict.${side}`, {
                    value: describeValue(t, i18n.language, field, values[side]) || t('blank'),
                  })}
                />
              ))}
            </Stack>
          </Radio.Group>
        ))}
        <Group justify="flex-end" gap="xs" mt="xs">
          <Button variant="default" onClick={keepEditing}>
            {t('form.edit')}
          </Button>
          <Button
            disabled={conflicts.some(({ field }) => !choices[field])}
            onClick={() => resolve(Object.keys(choices).filter((field) => choices[field] === 'theirs'))}
          >
            {t('common:save')}
          </Button>
        </Group>
      </Stack>
    </Modal>
  );
}
