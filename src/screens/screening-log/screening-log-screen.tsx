import { Checkbox, Group, Skeleton, Text } from '@mantine/core';
import { IconListNumbers, IconLock } from '@tabler/icons-react';
import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { MAY_VIEW_BOARD } from '#domain/boards/enrolment.ts';
import { describeFailure } from '#i18n/describe-failure.ts';
import { EmptyState } from '#ui/empty-state.tsx';
import { LoadFailed } from '#ui/load-failed.tsx';
import { Page } from '#ui/page.tsx';
import { ReportActions } from '#ui/report-actions.tsx';
import { UpLink } from '#ui/up-link.tsx';
import { StudySitePicker } from '../boards/study-site-picker.tsx';
import { useStudySite } from '../boards/use-study-site.ts';
import { useToday } from '../shared/use-today.ts';
import { LogTable } from './log-table.tsx';
import { useScreeningLog } from './use-screening-log.ts';

export default function ScreeningLogScreen(): ReactNode {
  const { t } = useTranslation(['contacts', 'boards']);
  const today = useToday();
  const choice = useStudySite(MAY_VIEW_BOARD);
  const { query, studies, place } = choice;
  const { log, withPrescreening, showPrescreening, saveCsv } = useScreeningLog(place);
  const study = studies.find(({ studyId }) => studyId === place?.studyId);
  const site = study?.siteDetailsList.find(({ siteUuid }) => siteUuid === place?.siteId);

  function content(): ReactNode {
    const failed = [query, log].find(({ error }) => error);
    if (failed) return <LoadFailed error={failed.error} onRetry={failed.refetch} />;
    if (!query.isPending && !place)
      return <EmptyState icon={IconLock} title={describeFailure({ code: 'StudySiteForbiddenAccess' })} />;
    if (!log.data) return <Skeleton h={320} />;
    if (log.data.length === 0)
      return (
        <EmptyState icon={IconListNumbers} title={t('screeningLog.empty')} description={t('screeningLog.emptyHint')} />
      );
    return <LogTable entries={log.data} />;
  }

  return (
    <Page
      title={t('screeningLog.title')}
      lead={<UpLink href={`/recruitment?${new URLSearchParams({ ...place })}`}>{t('screeningLog.back')}</UpLink>}
      context={
        studies.length > 0 && (
          <div data-not-printed>
            <StudySitePicker {...choice} />
          </div>
        )
      }
      actions={place && <ReportActions onExport={saveCsv} />}
    >
      {study && site && (
        <Group justify="space-between" gap="xs">
          <Text size="sm">
            {t('screeningLog.asOf', { study: `${study.trialId} ${study.trialName}`, site: site.siteName, date: today })}
          </Text>
          <div data-not-printed>
            <Checkbox
              size="xs"
              label={t('screeningLog.withPrescreening')}
              checked={withPrescreening}
              onChange={({ target }) => showPrescreening(target.checked)}
            />
          </div>
        </Group>
      )}
      {content()}
    </Page>
  );
}
