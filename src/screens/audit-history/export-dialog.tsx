import { Button, Group, Modal, Radio, Stack, Text } from '@mantine/core';
import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import type { HistoryQuery } from '#contract/activity.ts';
import { failureOf } from '#domain/platform/failure.ts';
import { describeFailure } from '#i18n/describe-failure.ts';
import { DateField } from '#ui/date-field.tsx';
import { useFocusReturn } from '../shared/use-focus-return.ts';
import { EXPORT_SCOPES, useAuditExport } from './use-audit-export.ts';

export function ExportDialog({ shown, onClose }: { shown: HistoryQuery; onClose: () => void }): ReactNode {
  const { t } = useTranslation(['audit', 'common']);
  const { options, change, hasValidDates, count, isBusy, start } = useAuditExport(shown, onClose);
  useFocusReturn();

  function preview(): string {
    if (!hasValidDates) return describeFailure({ code: 'DateInvalid' });
    if (count.error) return describeFailure(failureOf(count.error).errors?.[0] ?? failureOf(count.error));
    return count.data === undefined ? t('export.counting') : t('export.count', { count: count.data });
  }
  return (
    <Modal opened title={t('export.title')} onClose={onClose}>
      <Stack gap="sm">
        <Radio.Group label={t('export.scope')} value={options.scope} onChange={(scope) => change({ scope })}>
          <Stack gap={6} mt={6}>
            {EXPORT_SCOPES.map((scope) => (
              <Radio key={scope} value={scope} label={t(`export.scopes.${scope}`)} disabled={isBusy} />
            ))}
          </Stack>
        </Radio.Group>
        {options.scope === 'range' && (
          <Group grow>
            {(['startTime', 'endTime'] as const).map((end) => (
              <DateField
                key={end}
                label={t(`filters.${end}`)}
                disabled={isBusy}
                value={options[end]}
                onChange={(date) => change({ [end]: date })}
              />
            ))}
          </Group>
        )}
        <Text size="sm" fw={600} component="output">
          {preview()}
        </Text>
        <Text size="xs" c="dimmed">
          {t('export.hint')}
        </Text>
        <Group justify="flex-end" gap="xs">
          <Button variant="default" onClick={onClose}>
            {t('common:cancel')}
          </Button>
          <Button loading={isBusy} disabled={!hasValidDates || !count.data} onClick={start}>
            {t('export.download')}
          </Button>
        </Group>
      </Stack>
    </Modal>
  );
}
