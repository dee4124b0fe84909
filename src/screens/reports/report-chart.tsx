import '@mantine/charts/styles.css';
import { BarChart, LineChart } from '@mantine/charts';
import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import type { Projection } from '#domain/reports/projection.ts';
import type { Measure, ReportTable } from '#domain/reports/table.ts';
import { NAMESPACES, rowLabel } from './wording.ts';

const MAX_BARS = 15;
const MAX_LABEL_LENGTH = 24;
const COLOURS = ['indigo.5', 'teal.6', 'orange.6', 'gray.5'];
/** Where the table has more columns than a chart can show. */
const CHARTED: Partial<Record<ReportTable['name'], Measure[]>> = {
  studies: ['candidates', 'enrolled'],
  sites: ['candidates', 'enrolled'],
  sources: ['candidates', 'enrolled'],
  learners: ['assigned', 'finished', 'overdue'],
};
const STACKED: ReportTable['name'][] = ['visits', 'roles'];

const shorten = (label: string): string =>
  label.length > MAX_LABEL_LENGTH ? `${label.slice(0, MAX_LABEL_LENGTH - 1)}…` : label;

function Bars({ table }: { table: ReportTable }): ReactNode {
  const { t, i18n } = useTranslation(NAMESPACES);
  const measures = CHARTED[table.name] ?? table.measures;
  const [isOverTime, isStacked] = [table.name === 'months', STACKED.includes(table.name)];
  const largest = table.rows.toSorted((one, other) => (other.counts[0] ?? 0) - (one.counts[0] ?? 0)).slice(0, MAX_BARS);
  const data = table.rows
    .filter((row) => isOverTime || largest.includes(row))
    .map((row) => ({
      ...Object.fromEntries(table.measures.map((measure, column) => [measure, row.counts[column]])),
      label: [row.study, rowLabel(t, i18n.language, table, row)].filter(Boolean).join(' · '),
    }));
  const hasLegend = measures.length > 1;
  return (
    <BarChart
      h={isOverTime ? 280 : 40 + (hasLegend ? 44 : 0) + data.length * (isStacked ? 28 : 14 + 14 * measures.length)}
      data={data}
      dataKey="label"
      type={isStacked ? 'stacked' : 'default'}
      series={measures.map((name, index) => ({
        name,
        label: t(`measures.${name}`),
        color: COLOURS[index] ?? 'gray.5',
      }))}
      withLegend={hasLegend}
      maxBarWidth={36}
      tickLine="none"
      gridAxis={isOverTime ? 'x' : 'y'}
      barProps={{ isAnimationActive: false, radius: isStacked ? 0 : 2 }}
      barChartProps={{ accessibilityLayer: false, barGap: 1 }}
      {...(isOverTime
        ? { yAxisProps: { allowDecimals: false, width: 44 } }
        : {
            orientation: 'vertical',
            xAxisProps: { allowDecimals: false },
            yAxisProps: { width: 170, interval: 0, tickFormatter: shorten },
          })}
    />
  );
}

/** The projection is the whole study's, so it is drawn only over the whole study's line. */
function AgainstGoal({ table, projection }: { table: ReportTable; projection: Projection }): ReactNode {
  const { t, i18n } = useTranslation(NAMESPACES);
  const { today, goal, date, enrolled, showsAllSites } = projection;
  const [now, week] = [Date.parse(today), 7 * 86_400_000];
  const start = Date.parse(table.rows[0]?.key ?? today);
  const past = table.rows.map(({ key, enrolledSoFar }) => ({
    time: Math.min(Date.parse(key) + week, now),
    enrolled: enrolledSoFar,
  }));
  const future =
    date && showsAllSites
      ? [
          { time: now, projected: enrolled },
          { time: Date.parse(date), projected: goal },
        ]
      : [];
  const day = (time: unknown): string =>
    new Date(Number(time)).toLocaleDateString(i18n.language, { dateStyle: 'medium', timeZone: 'UTC' });
  return (
    <LineChart
      h={280}
      data={[{ time: start, enrolled: 0 }, ...past, ...future]}
      dataKey="time"
      curveType="linear"
      withDots={false}
      withLegend
      series={[
        { name: 'enrolled', label: t('facts.enrolledSoFar'), color: 'indigo.5' },
        ...(future.length > 0
          ? [{ name: 'projected', label: t('projection.line'), color: 'gray.6', strokeDasharray: '5 5' }]
          : []),
      ]}
      referenceLines={
        goal
          ? [{ y: goal, label: t('projection.goalLine', { goal }), color: 'teal.8', ifOverflow: 'extendDomain' }]
          : []
      }
      xAxisProps={{ type: 'number', domain: ['dataMin', 'dataMax'], tickFormatter: day }}
      yAxisProps={{ allowDecimals: false, width: 44 }}
      tooltipProps={{ labelFormatter: day }}
      lineProps={{ isAnimationActive: false }}
      lineChartProps={{ accessibilityLayer: false }}
    />
  );
}

/** Hidden from screen readers: its table follows. */
export default function ReportChart({ table, projection }: { table: ReportTable; projection?: Projection }): ReactNode {
  return (
    <div aria-hidden>
      {table.name === 'weeks' && projection ? (
        <AgainstGoal table={table} projection={projection} />
      ) : (
        <Bars table={table} />
      )}
    </div>
  );
}
