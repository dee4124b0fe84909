import { Button, Group, Paper, SimpleGrid, Skeleton, Stack, Text } from '@mantine/core';
import { IconDownload } from '@tabler/icons-react';
import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { dateTimeIn } from '#domain/platform/calendar-date.ts';
import { LoadFailed } from '#ui/load-failed.tsx';
import { useAccount } from '../../session/use-account.ts';
import { useUsage } from './use-usage.ts';

const UNITS = ['kilobyte', 'megabyte', 'gigabyte', 'terabyte'];

function sizeInWords(bytes: number, language: string): string {
  const step = Math.max(
    0,
    UNITS.findLastIndex((_, index) => bytes >= 1024 ** (index + 1)),
  );
  return (bytes / 1024 ** (step + 1)).toLocaleString(language, {
    style: 'unit',
    unit: UNITS[step],
    maximumFractionDigits: 1,
  });
}

export default function BillingTab(): ReactNode {
  const { t, i18n } = useTranslation('organisation');
  const { timeZone } = useAccount();
  const { usage, exporting } = useUsage();
  const { data, error } = usage;
  if (error) return <LoadFailed error={error} onRetry={usage.refetch} />;
  if (!data) return <Skeleton h={160} />;
  const count = (number: number): string => number.toLocaleString(i18n.language);
  const figures = [
    [t('billing.activeUsers'), count(data.activeUsers), t('billing.activeUsersNote')],
    [
      t('billing.studies'),
      count(data.studies),
      t('billing.studiesNote', { archived: data.archivedStudies, sites: data.sites }),
    ],
    [t('billing.participants'), count(data.participants), t('billing.participantsNote')],
    [
      t('billing.storage'),
      sizeInWords(data.storageBytes, i18n.language),
      t('billing.storageNote', { files: data.files }),
    ],
  ];
  return (
    <Stack gap="sm">
      <Group justify="space-between" gap="xs">
        <Text c="dimmed">{t('billing.countedAt', { time: dateTimeIn(timeZone, new Date(data.countedAt)) })}</Text>
        <Button variant="default" leftSection={<IconDownload size={16} aria-hidden />} {...exporting}>
          {t('billing.export')}
        </Button>
      </Group>
      <SimpleGrid component="dl" m={0} cols={{ base: 2, md: 4 }} spacing="sm">
        {figures.map(([label, figure, note]) => (
          <Paper key={label} withBorder p="md">
            <Text component="dt" fw={600}>
              {label}
            </Text>
            <Text component="dd" fz={28} fw={650}>
              {figure}
            </Text>
            <Text component="dd" size="xs" c="dimmed">
              {note}
            </Text>
          </Paper>
        ))}
      </SimpleGrid>
    </Stack>
  );
}
