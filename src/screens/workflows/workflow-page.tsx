import { Alert, Button, Group, Skeleton, Tabs, Text } from '@mantine/core';
import { Suspense, type ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { failureOf } from '#domain/platform/failure.ts';
import { describeFailure } from '#i18n/describe-failure.ts';
import type { Entry } from '#machines/registry/entry.ts';
import { Page } from '#ui/page.tsx';
import { UpLink } from '#ui/up-link.tsx';
import { ChartView } from './chart-view.tsx';
import { PlacePicker } from './place-picker.tsx';
import { RecordsDrawer } from './records-drawer.tsx';
import { Simulator } from './simulator.tsx';
import { useChart } from './use-chart.ts';
import { useFigures } from './use-figures.ts';
import { TABS, useWorkflowAddress } from './use-workflow-address.ts';
import { WorkflowTables } from './workflow-tables.tsx';
import classes from './workflows.module.css';

export function WorkflowPage({ entry }: { entry: Entry }): ReactNode {
  const { t } = useTranslation(['charts', 'common']);
  const { chart, wording } = useChart(entry);
  const { tab, place, state, change } = useWorkflowAddress();
  const isCounted = entry.kind === 'lifecycle' && !entry.belongsToNoStudy && tab !== 'simulate';
  const { figures, marks, error, retry } = useFigures(chart, place, isCounted);
  const listed = isCounted ? chart.states.find(({ id }) => id === state)?.id : undefined;
  const listRecords = isCounted ? (id: string) => change({ state: id }) : undefined;
  const views = {
    chart: (
      <ChartView entry={entry} withFigures={isCounted} activeState={listed} onStateClick={listRecords} {...marks} />
    ),
    table: <WorkflowTables entry={entry} figures={figures} onList={listRecords} />,
    simulate: <Simulator entry={entry} />,
  };
  return (
    <div className={classes.screen}>
      <Page
        fill={tab !== 'table'}
        title={wording.title}
        context={isCounted && <PlacePicker />}
        lead={<UpLink href="/admin/workflows">{t('all')}</UpLink>}
      >
        <Text c="dimmed" mt={-10}>
          {wording.summary}
        </Text>
        <Tabs value={tab} onChange={(chosen) => change({ tab: chosen ?? '' })} className={classes.tabs}>
          <Tabs.List className={classes.unprinted}>
            {TABS.map((name) => (
              <Tabs.Tab key={name} value={name}>
                {t(`tabs.${name}`)}
              </Tabs.Tab>
            ))}
          </Tabs.List>
          {error && (
            <Alert color="red" p="xs">
              <Group justify="space-between" gap="xs">
                {describeFailure(failureOf(error))}
                <Button variant="default" size="xs" onClick={retry}>
                  {t('common:retry')}
                </Button>
              </Group>
            </Alert>
          )}
          <Tabs.Panel value={tab} className={classes.tabs}>
            <Suspense fallback={<Skeleton flex={1} mih={320} aria-busy />}>{views[tab]}</Suspense>
            {isCounted && (
              <Text size="xs" c="dimmed">
                {t('figures.method')}
              </Text>
            )}
          </Tabs.Panel>
        </Tabs>
        {listed && <RecordsDrawer key={listed} entry={entry} state={listed} onClose={() => change({ state: '' })} />}
      </Page>
    </div>
  );
}
