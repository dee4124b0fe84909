import { Alert, Button, Group, Paper, Stack, Text, TextInput } from '@mantine/core';
import { IconAlertCircle, IconCheck, IconFileUpload, IconSearch } from '@tabler/icons-react';
import { useState, type ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import type { RegistryRecord } from '#domain/registry/record.ts';
import { describeFailure } from '#i18n/describe-failure.ts';
import { ChooseFileButton } from '../files/choose-file-button.tsx';
import { useRegistryPrefill } from './use-registry-prefill.ts';

export function RegistryPrefill({ onRead }: { onRead: (record: RegistryRecord) => void }): ReactNode {
  const { t } = useTranslation(['registry', 'common']);
  const [nctId, setNctId] = useState('');
  const { state, source, lookUp, chooseFile, cancel } = useRegistryPrefill(onRead);
  const { failure } = state.context;
  const isReading = state.matches('reading');
  return (
    <Paper component="section" aria-label={t('prefill.title')} withBorder p="md" mb="md">
      <Stack gap="xs">
        <div>
          <Text fw={600}>{t('prefill.title')}</Text>
          <Text size="sm" c="dimmed">
            {t('prefill.explanation')}
          </Text>
        </div>
        <Group gap="xs">
          <TextInput
            aria-label={t('prefill.nctId')}
            placeholder="NCT01234567"
            w={170}
            autoComplete="off"
            value={nctId}
            onChange={({ currentTarget }) => setNctId(currentTarget.value)}
            onKeyDown={(event) => {
              if (event.key !== 'Enter') return;
              // It would submit the study's form.
              event.preventDefault();
              lookUp(nctId);
            }}
          />
          <Button
            variant="default"
            leftSection={<IconSearch size={16} aria-hidden />}
            loading={isReading}
            onClick={() => lookUp(nctId)}
          >
            {t('prefill.lookUp')}
          </Button>
          {isReading ? (
            <Button variant="subtle" color="gray" onClick={cancel}>
              {t('common:cancel')}
            </Button>
          ) : (
            <ChooseFileButton
              variant="subtle"
              color="gray"
              accept=".json,application/json"
              onChoose={chooseFile}
              leftSection={<IconFileUpload size={16} aria-hidden />}
            >
              {t('prefill.useFile')}
            </ChooseFileButton>
          )}
        </Group>
        {failure && (
          <Alert color="red" icon={<IconAlertCircle size={18} />} py="xs">
            {describeFailure(failure)}
          </Alert>
        )}
        {state.matches('filled') && source && (
          <Alert color="green" icon={<IconCheck size={18} />} py="xs">
            {t(source.lastUpdate ? 'prefill.filled' : 'prefill.filledUndated', {
              id: source.trialID,
              date: source.lastUpdate,
            })}
          </Alert>
        )}
      </Stack>
    </Paper>
  );
}
