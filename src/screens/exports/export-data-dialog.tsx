import { Alert, Button, Checkbox, Group, Radio, Stack, Text } from '@mantine/core';
import { IconAlertCircle } from '@tabler/icons-react';
import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { mayExportIdentifiers } from '#domain/exports/rights.ts';
import { describeFailure } from '#i18n/describe-failure.ts';
import { useAccount } from '../session/use-account.ts';
import { StackedModal } from '../shared/stacked-modal.tsx';
import { useExportData } from './use-export-data.ts';

const KINDS = {
  csv: { format: 'csv', history: false },
  odm: { format: 'odm', history: false },
  odmHistory: { format: 'odm', history: true },
} as const;
type Kind = keyof typeof KINDS;

export default function ExportDataDialog({ studyId, onClose }: { studyId: string; onClose: () => void }): ReactNode {
  const { t } = useTranslation(['exports', 'common']);
  const mayIdentify = useAccount().may(mayExportIdentifiers);
  const { state, choices, choose, start, stop } = useExportData(studyId, onClose);
  const { failure } = state.context;
  const isBusy = state.matches('downloading');
  return (
    <StackedModal title={t('open')} size={520} onClose={onClose} closeOnClickOutside={!isBusy}>
      <Stack gap="md">
        <Text size="sm" c="dimmed">
          {t('scope')}
        </Text>
        <Radio.Group
          label={t('format')}
          value={choices.history ? 'odmHistory' : choices.format}
          onChange={(kind) => choose(KINDS[kind as Kind])}
        >
          <Stack gap="xs" mt="xs">
            {(Object.keys(KINDS) as Kind[]).map((kind) => (
              <Radio
                key={kind}
                value={kind}
                label={t(`kinds.${kind}.name`)}
                description={t(`kinds.${kind}.hint`)}
                disabled={isBusy}
              />
            ))}
          </Stack>
        </Radio.Group>
        {mayIdentify ? (
          <Checkbox
            label={t('identifiers')}
            description={t('identifiersHint')}
            checked={choices.identifiers}
            disabled={isBusy}
            onChange={({ target }) => choose({ identifiers: target.checked })}
          />
        ) : (
          <Text size="sm">{t('noIdentifiers')}</Text>
        )}
        {failure && (
          <Alert color="red" icon={<IconAlertCircle size={18} />} py="xs">
            {describeFailure(failure)}
          </Alert>
        )}
        <Group justify="flex-end" gap="xs">
          <Button variant="default" onClick={isBusy ? stop : onClose}>
            {t(isBusy ? 'stop' : 'common:cancel')}
          </Button>
          <Button onClick={start} loading={isBusy}>
            {t('start')}
          </Button>
        </Group>
      </Stack>
    </StackedModal>
  );
}
