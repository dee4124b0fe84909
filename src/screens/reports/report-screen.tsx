import { Paper, Skeleton, Text, Title } from '@mantine/core';
import { IconChartBar } from '@tabler/icons-react';
import { lazy, Suspense, useState, type ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { useParams } from 'wouter';
import { hasPopulation, needsStudy, REPORT_TYPES, ruleFor, type ReportType } from '#domain/reports/report.ts';
import { EmptyState } from '#ui/empty-state.tsx';
import { LoadFailed } from '#ui/load-failed.tsx';
import { Page } from '#ui/page.tsx';
import { ReportActions } from '#ui/report-actions.tsx';
import { UpLink } from '#ui/up-link.tsx';
import { useAccount } from '../session/use-account.ts';
import { useToday } from '../shared/use-today.ts';
import { NotAuthorised, NotFound } from '../shell/notices.tsx';
import { PeopleDrawer } from './people-drawer.tsx';
import { ProjectionFigures } from './projection-figures.tsx';
import { ReportFilters } from './report-filters.tsx';
import { ReportTable, type OpenedCell } from './report-table.tsx';
import classes from './reports.module.css';
import { saveCsv, useReport, type ReportView } from './use-report.ts';
import { linesOf, NAMESPACES } from './wording.ts';

const ReportChart = lazy(() => import('./report-chart.tsx'));

function Figures({ view }: { view: ReportView }): ReactNode {
  const { t } = useTranslation('reports');
  const [opened, open] = useState<OpenedCell>();
  const { data, error, refetch } = view.answer;
  if (error) return <LoadFailed error={error} onRetry={refetch} />;
  if (needsStudy(view.report) && !view.filters.studyId && view.studies)
    return <EmptyState icon={IconChartBar} title={t('noStudy')} description={t('noStudyHint')} />;
  if (!data) return <Skeleton h={420} />;
  return (
    <>
      {data.projection && <ProjectionFigures projection={data.projection} />}
      <div className={classes.sections}>
        {data.tables.map((table) => (
          <Paper
            key={table.name}
            component="section"
            withBorder
            p="md"
            className={classes.section}
            data-wide={table.name === 'roles' || table.name === 'staff' || undefined}
          >
            <Title order={2} size="h5">
              {t(`tables.${table.name}.title`)}
            </Title>
            {table.rows.some(({ counts }) => counts.some(Boolean)) ? (
              <Suspense fallback={<Skeleton h={220} />}>
                <ReportChart table={table} projection={data.projection} />
              </Suspense>
            ) : (
              <Text size="sm" c="dimmed">
                {t('nothing')}
              </Text>
            )}
            {table.rows.length > 0 && <ReportTable table={table} onOpen={open} />}
          </Paper>
        ))}
      </div>
      <Text size="xs" c="dimmed">
        {t(`reports.${view.report}.method`)}
      </Text>
      {opened && <PeopleDrawer view={view} opened={opened} onClose={() => open(undefined)} />}
    </>
  );
}

function Report({ report }: { report: ReportType }): ReactNode {
  const { t, i18n } = useTranslation(NAMESPACES);
  const today = useToday();
  const view = useReport(report);
  const { studyId, siteId, from, to, population = 'candidates' } = view.filters;
  const studies = view.studies ?? [];
  const scope = [
    hasPopulation(report) && t(`populations.${population}`),
    population !== 'database' &&
      (studyId ? studies.find((study) => study.studyId === studyId)?.trialName : t('filters.allStudies')),
    siteId
      ? studies.flatMap(({ siteDetailsList }) => siteDetailsList).find(({ siteUuid }) => siteUuid === siteId)?.siteName
      : t('filters.allSites'),
    (from ?? to) && `${from ?? ''} – ${to ?? today}`,
    t('asOf', { date: today }),
  ].filter(Boolean);
  const tables = view.answer.data?.tables;
  const exportCsv = (): void =>
    saveCsv(
      `${report}-${today}`,
      (tables ?? []).flatMap((table, index) => [...(index > 0 ? [[]] : []), ...linesOf(t, i18n.language, table)]),
    );
  return (
    <Page
      title={t(`reports.${report}.title`)}
      lead={<UpLink href="/report">{t('insights')}</UpLink>}
      actions={tables && <ReportActions onExport={exportCsv} />}
    >
      <ReportFilters view={view} />
      <Text size="sm" c="dimmed">
        {scope.join(' · ')}
      </Text>
      <Figures view={view} />
    </Page>
  );
}

export default function ReportScreen(): ReactNode {
  const { reportTypeId } = useParams<{ reportTypeId: string }>();
  const { may } = useAccount();
  const report = REPORT_TYPES.find((type) => type === reportTypeId);
  if (!report) return <NotFound />;
  return may(ruleFor(report, 'anyRole')) ? <Report key={report} report={report} /> : <NotAuthorised />;
}
