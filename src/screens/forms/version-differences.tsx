import { Badge, Group, Paper, Skeleton, Stack, Text } from '@mantine/core';
import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import type { Difference } from '#domain/forms/difference.ts';
import { titleOf } from '#domain/forms/elements.ts';
import { LoadFailed } from '#ui/load-failed.tsx';
import { describeProperty, propertyLabel } from './describe-property.ts';
import { useDifferences } from './use-differences.ts';

const COLOURS = { added: 'green', removed: 'red', changed: 'blue' };

function OneDifference({ difference }: { difference: Difference }): ReactNode {
  const { t, i18n } = useTranslation('forms');
  const { subject, name, change, isMoved, properties } = difference;
  return (
    <Paper component="li" withBorder p="xs" style={{ overflowWrap: 'anywhere' }}>
      <Group gap="xs">
        {(change !== 'changed' || properties.length > 0) && (
          <Badge color={COLOURS[change]}>{t(`history.${change}`)}</Badge>
        )}
        {isMoved && <Badge color="gray">{t('history.moved')}</Badge>}
        <Text fw={600}>{titleOf(difference, i18n.language)}</Text>
        <Text size="xs" c="dimmed">
          {t(`history.subjects.${subject}`)} {name}
        </Text>
      </Group>
      {properties.map(({ property, before, after }) => (
        <Text key={property} mt={4}>
          <Text span c="dimmed" mr="xs">
            {propertyLabel(property, t)}
          </Text>
          {before !== undefined && <del>{describeProperty(property, before, t)}</del>}
          {before !== undefined && after !== undefined && ' → '}
          {after !== undefined && <ins style={{ textDecoration: 'none' }}>{describeProperty(property, after, t)}</ins>}
        </Text>
      ))}
    </Paper>
  );
}

export function VersionDifferences({
  formId,
  earlierId,
  laterId,
}: Record<'formId' | 'earlierId' | 'laterId', string>): ReactNode {
  const { t } = useTranslation('forms');
  const { differences, error, retry } = useDifferences(formId, earlierId, laterId);
  if (error) return <LoadFailed error={error} onRetry={retry} />;
  if (!differences) return <Skeleton h={80} />;
  if (differences.length === 0) return <Text c="dimmed">{t('history.same')}</Text>;
  return (
    <Stack component="ul" gap="xs" m={0} p={0} aria-label={t('history.differences')} style={{ listStyle: 'none' }}>
      {differences.map((difference) => (
        <OneDifference key={`${difference.subject} ${difference.name}`} difference={difference} />
      ))}
    </Stack>
  );
}
