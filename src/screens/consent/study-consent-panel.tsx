import { Badge, Button, Group, Paper, Skeleton, Stack, Switch, Text } from '@mantine/core';
import { useDisclosure } from '@mantine/hooks';
import { IconFileCertificate, IconPlus } from '@tabler/icons-react';
import { Suspense, type ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { MAY_ADD_VERSIONS } from '#domain/consent/rights.ts';
import type { StudyRecord } from '#domain/studies/study.ts';
import { ConfirmDialog } from '#ui/confirm-dialog.tsx';
import { EmptyState } from '#ui/empty-state.tsx';
import { LoadFailed } from '#ui/load-failed.tsx';
import { useAccount } from '../session/use-account.ts';
import { useStudyConsent } from './use-study-consent.ts';
import { VersionDialog } from './version-dialog.tsx';

export default function StudyConsentPanel({ study: { studyId, archived } }: { study: StudyRecord }): ReactNode {
  const { t } = useTranslation('consent');
  const mayEdit = useAccount().may(MAY_ADD_VERSIONS) && !archived;
  const { consent, require } = useStudyConsent(studyId);
  const [isAdding, adding] = useDisclosure();
  if (!consent.data)
    return consent.error ? <LoadFailed error={consent.error} onRetry={consent.refetch} /> : <Skeleton h={160} />;
  const { isRequired, isDigital, versions } = consent.data;
  const wish = require.subject[0] === 'off' ? 'off' : 'on';
  return (
    <Stack gap="sm">
      <Group justify="space-between" gap="xs" align="flex-start">
        <Switch
          label={t('required.label')}
          description={isDigital && t('required.digital')}
          checked={isRequired}
          disabled={!mayEdit || isDigital}
          onChange={() => require.ask([isRequired ? 'off' : 'on'])}
        />
        {mayEdit && (
          <Button leftSection={<IconPlus size={16} aria-hidden />} onClick={adding.open}>
            {t('versions.add')}
          </Button>
        )}
      </Group>
      {versions.length === 0 && (
        <EmptyState icon={IconFileCertificate} title={t('versions.empty')} description={t('versions.emptyHint')} />
      )}
      <Stack component="ul" gap={6} m={0} p={0} aria-label={t('versions.title')}>
        {versions.map((version, position) => (
          <Paper
            component="li"
            key={version.consentVersionId}
            withBorder
            p="sm"
            display="block"
            style={{ overflowWrap: 'anywhere' }}
          >
            <Group gap="xs">
              <Text fw={600}>{t('versions.named', { label: version.label, date: version.versionDate })}</Text>
              {position === 0 && <Badge color="green">{t('versions.inForce')}</Badge>}
              {version.needsReconsent && <Badge color="orange">{t('versions.neededReconsent')}</Badge>}
            </Group>
            {version.summary && <Text size="sm">{version.summary}</Text>}
            <Text size="sm" c="dimmed">
              {[
                version.formName ?? t('versions.paperOnly'),
                t('versions.signatures', { count: version.signatures }),
                version.addedBy && t('versions.addedBy', { name: version.addedBy }),
              ]
                .filter(Boolean)
                .join(' · ')}
            </Text>
          </Paper>
        ))}
      </Stack>
      <Suspense>
        {isAdding && <VersionDialog studyId={studyId} consent={consent.data} onClose={adding.close} />}
      </Suspense>
      <ConfirmDialog
        {...require.dialog}
        title={t(`required.${wish}.title`)}
        confirmLabel={t(`required.${wish}.action`)}
        isHarmless={wish === 'on'}
      >
        {t(`required.${wish}.message`)}
      </ConfirmDialog>
    </Stack>
  );
}
