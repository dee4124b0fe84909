import { Alert, Anchor, Group, NativeSelect, Paper, SimpleGrid, Stack, Text, Title } from '@mantine/core';
import { useState, type ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { Link } from 'wouter';
import type { Form, FormVersion } from '#domain/forms/form.ts';
import { dateTimeIn } from '#domain/platform/calendar-date.ts';
import { useAccount } from '../session/use-account.ts';
import { SignatureLine } from '../signatures/signature-line.tsx';
import { FormStateBadge } from './form-badges.tsx';
import { VersionDifferences } from './version-differences.tsx';

function VersionCard({ formId, version }: { formId: string; version: FormVersion }): ReactNode {
  const { t } = useTranslation('forms');
  const { timeZone } = useAccount();
  const { formVersionId, formVersion, state, updatedBy, updatedAt, integrityKey, reviewNote, approvals } = version;
  return (
    <Paper withBorder p="sm">
      <Stack gap={6}>
        <Group gap="xs">
          <Text fw={650}>{t('versionNumber', { version: formVersion })}</Text>
          <FormStateBadge state={state} />
          <Anchor
            component={Link}
            href={`/form/preview?formId=${formId}&formVersionId=${formVersionId}`}
            size="sm"
            ml="auto"
          >
            {t('preview')}
          </Anchor>
        </Group>
        <Text c="dimmed">
          {t('history.saved', { name: updatedBy, time: dateTimeIn(timeZone, new Date(updatedAt)) })}
        </Text>
        {reviewNote && (
          <Alert color="yellow" py="xs" role="note" title={t('history.sentBack')}>
            {reviewNote}
          </Alert>
        )}
        {approvals.map(({ kind, ...signed }) => (
          <SignatureLine key={kind} meaning={kind === 'qc' ? 'approveFormQc' : 'approveFormMedically'} {...signed} />
        ))}
        <Text size="xs" c="dimmed" style={{ overflowWrap: 'anywhere' }}>
          {t('integrityKey', { key: integrityKey })}
        </Text>
      </Stack>
    </Paper>
  );
}

export function FormHistory({ form: { formId, formVersionHistory } }: { form: Form }): ReactNode {
  const { t } = useTranslation('forms');
  const [chosen, choose] = useState<{ earlier?: string; later?: string }>({});
  const compared = {
    earlier: formVersionHistory[1]?.formVersionId,
    later: formVersionHistory[0]?.formVersionId,
    ...chosen,
  };
  const options = formVersionHistory.map(({ formVersionId, formVersion }) => ({
    value: formVersionId,
    label: formVersion,
  }));
  return (
    <SimpleGrid cols={{ base: 1, md: 2 }} spacing="lg">
      <Stack gap="xs">
        <Title order={2} size="h5">
          {t('history.versions')}
        </Title>
        {formVersionHistory.map((version) => (
          <VersionCard key={version.formVersionId} formId={formId} version={version} />
        ))}
      </Stack>
      <Stack gap="xs">
        <Title order={2} size="h5">
          {t('history.differences')}
        </Title>
        {compared.earlier && compared.later ? (
          <>
            <Group gap="xs">
              {(['earlier', 'later'] as const).map((side) => (
                <NativeSelect
                  key={side}
                  label={t(`history.${side}`)}
                  data={options}
                  value={compared[side]}
                  onChange={({ target }) => choose({ ...chosen, [side]: target.value })}
                />
              ))}
            </Group>
            <VersionDifferences formId={formId} earlierId={compared.earlier} laterId={compared.later} />
          </>
        ) : (
          <Text c="dimmed">{t('history.onlyOne')}</Text>
        )}
      </Stack>
    </SimpleGrid>
  );
}
