import { Button, Group, Stack, Text } from '@mantine/core';
import { IconCheck, IconDownload } from '@tabler/icons-react';
import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import type { FormImportReport } from '#contract/form-import.ts';
import { describeFailure } from '#i18n/describe-failure.ts';
import { EmptyState } from '#ui/empty-state.tsx';
import classes from './form-import.module.css';

const MAX_SHOWN = 500;

interface ImportReportProps {
  warnings: FormImportReport['warnings'];
  onSave: (rows: string[][]) => void;
}

const describe = (warning: FormImportReport['warnings'][number]): string =>
  [warning, ...(warning.cause ? [warning.cause] : [])].map(describeFailure).join(' ');

export function ImportReport({ warnings, onSave }: ImportReportProps): ReactNode {
  const { t } = useTranslation('form-import');
  if (warnings.length === 0) return <EmptyState icon={IconCheck} title={t('nothingLost')} />;
  const save = (): void =>
    onSave([[t('form'), t('field'), t('note')], ...warnings.map((one) => [one.form, one.field, describe(one)])]);
  return (
    <Stack gap="xs">
      <Group justify="space-between" gap="xs">
        <Text size="sm" c="dimmed" flex="1 1 240px">
          {warnings.length > MAX_SHOWN ? t('firstOnly', { max: MAX_SHOWN }) : t('reportHint')}
        </Text>
        <Button variant="default" size="xs" leftSection={<IconDownload size={14} aria-hidden />} onClick={save}>
          {t('saveReport')}
        </Button>
      </Group>
      {/* oxlint-disable-next-line jsx-a11y/no-noninteractive-tabindex -- It scrolls, so the keyboard must reach it. */}
      <ul className={classes.report} tabIndex={0} aria-label={t('note')}>
        {warnings.slice(0, MAX_SHOWN).map((warning, index) => (
          <li key={index}>
            <div>
              <Text size="sm" fw={600}>
                {warning.field || t('wholeFile')}
              </Text>
              <Text size="xs" c="dimmed">
                {warning.form}
              </Text>
            </div>
            <Text size="sm">{describe(warning)}</Text>
          </li>
        ))}
      </ul>
    </Stack>
  );
}
