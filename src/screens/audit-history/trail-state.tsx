import { Alert, Button, Group, List, Skeleton, Text } from '@mantine/core';
import { IconShieldCheck, IconShieldQuestion, IconShieldX } from '@tabler/icons-react';
import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { dateTimeIn } from '#domain/platform/calendar-date.ts';
import { LoadFailed } from '#ui/load-failed.tsx';
import { useAccount } from '../session/use-account.ts';
import { useTrail } from './use-audit-history.ts';

const LOOKS = {
  unverified: { color: 'gray', Icon: IconShieldQuestion },
  intact: { color: 'teal', Icon: IconShieldCheck },
  broken: { color: 'red', Icon: IconShieldX },
};

export function TrailState(): ReactNode {
  const { t } = useTranslation('audit');
  const { timeZone } = useAccount();
  const { trail, verifying } = useTrail();
  if (trail.error) return <LoadFailed error={trail.error} onRetry={trail.refetch} />;
  if (!trail.data) return <Skeleton h={54} />;
  const { lastVerification: last, sealedCount } = trail.data;
  const state = last ? (last.faultCount > 0 ? 'broken' : 'intact') : 'unverified';
  const { color, Icon } = LOOKS[state];
  return (
    <Alert color={color} p="xs" role={state === 'broken' ? 'alert' : 'status'}>
      <Group gap="xs">
        <Icon size={20} aria-hidden />
        <Text size="sm" flex="1 1 200px">
          <b>{t(`trail.${state}`)}</b>{' '}
          {last
            ? t('trail.checked', {
                checked: last.verifiedCount,
                time: dateTimeIn(timeZone, new Date(last.verifiedAt)),
                name: last.verifiedBy,
                since: Math.max(0, sealedCount - last.verifiedCount),
              })
            : t('trail.sealed', { sealed: sealedCount })}
        </Text>
        <Button variant="default" size="xs" {...verifying}>
          {t('trail.verify')}
        </Button>
      </Group>
      {last && state === 'broken' && (
        <List size="sm" mt="xs">
          {last.faults.map((fault, index) => (
            <List.Item key={index}>{t(`trail.faults.${fault.kind}`, { replace: fault })}</List.Item>
          ))}
          {last.faultCount > last.faults.length && <List.Item>{t('trail.more', { total: last.faultCount })}</List.Item>}
        </List>
      )}
    </Alert>
  );
}
