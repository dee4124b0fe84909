import { Anchor, Group, NumberInput, SimpleGrid, Text } from '@mantine/core';
import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { Link } from 'wouter';
import type { DashboardMetrics } from '#contract/dashboards.ts';
import { inStudy } from '#domain/access/permissions.ts';
import { METRIC_NAMES } from '#domain/dashboards/widgets.ts';
import { useAccount } from '../../session/use-account.ts';
import { SettingDialog } from '../setting-dialog.tsx';
import { useMetrics, type WidgetProps } from '../use-dashboard.ts';
import { useMetricsEdit, type SettingPlace } from '../use-settings.ts';
import { OriginNote } from './origin-note.tsx';
import { Awaited, Bar, WidgetCard } from './widget-card.tsx';
import classes from './widgets.module.css';

function MetricsDialog({ metrics, ...place }: SettingPlace & { metrics: DashboardMetrics }): ReactNode {
  const { t } = useTranslation('dashboards');
  const edit = useMetricsEdit(place, metrics);
  return (
    <SettingDialog
      edit={edit}
      title={t('status.enter')}
      describe={(value) => METRIC_NAMES.map((name) => `${t(`metrics.${name}`)} ${value[name]}`).join(', ')}
    >
      <Text size="sm" c="dimmed">
        {t('origin.hint')}
      </Text>
      <SimpleGrid cols={2} my="md">
        {METRIC_NAMES.map((name) => (
          <NumberInput
            key={name}
            label={t(`metrics.${name}`)}
            description={t('status.computed', { number: metrics.computed[name] ?? 0 })}
            withAsterisk={name !== 'screenedParticipants' && name !== 'randomizedParticipants'}
            allowDecimal={false}
            allowNegative={false}
            hideControls
            {...edit.form.getInputProps(`value.${name}`)}
          />
        ))}
      </SimpleGrid>
    </SettingDialog>
  );
}

function Figures({ metrics }: { metrics: DashboardMetrics }): ReactNode {
  const { t, i18n } = useTranslation('dashboards');
  const { enrollmentGoal: goal, enrolledCandidates } = metrics;
  const enrolled = enrolledCandidates ?? 0;
  return (
    <>
      <Group gap={8} align="baseline" mb={6}>
        <Text fz={34} fw={700} lh={1.1}>
          {enrolled.toLocaleString(i18n.language)}
        </Text>
        <Text size="sm" c="dimmed" mr="auto">
          {goal ? t('status.ofGoal', { goal }) : t('status.noGoal')}
        </Text>
        {goal ? <Text fw={600}>{t('status.percent', { percent: Math.floor((100 * enrolled) / goal) })}</Text> : null}
      </Group>
      {goal ? <Bar share={enrolled / goal} /> : null}
      <dl className={classes.figures}>
        {METRIC_NAMES.filter((name) => name !== 'enrollmentGoal').map((name) => (
          <div key={name}>
            <dt>{t(`metrics.${name}`)}</dt>
            <dd>{metrics[name]?.toLocaleString(i18n.language) ?? '–'}</dd>
          </div>
        ))}
      </dl>
    </>
  );
}

export function StatusWidget(props: WidgetProps): ReactNode {
  const { t } = useTranslation('dashboards');
  const { studyId, mayEdit } = props;
  const mayOpenReport = useAccount().may(inStudy('RECRUITMENT_DASHBOARD:VIEW'), { studyId });
  const query = useMetrics(studyId);
  const metrics = query.data;
  return (
    <WidgetCard
      type="status"
      link={
        mayOpenReport && (
          <Anchor component={Link} href={`/study/${studyId}/report/recruitment`} size="sm">
            {t('status.report')}
          </Anchor>
        )
      }
      settings={
        mayEdit && metrics && ((onClose) => <MetricsDialog studyId={studyId} metrics={metrics} onClose={onClose} />)
      }
    >
      {metrics ? <Figures metrics={metrics} /> : <Awaited query={query} />}
      {metrics && <OriginNote {...props} widget="status" origin={metrics} />}
    </WidgetCard>
  );
}
