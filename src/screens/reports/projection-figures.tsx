import { Paper, Text } from '@mantine/core';
import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { MAX_PROJECTED_YEARS, type Projection } from '#domain/reports/projection.ts';
import classes from './reports.module.css';

export function ProjectionFigures({ projection }: { projection: Projection }): ReactNode {
  const { t, i18n } = useTranslation('reports');
  const { outcome, goal, enrolled, recent, days, date, showsAllSites } = projection;
  const number = (value: number): string => value.toLocaleString(i18n.language, { maximumFractionDigits: 1 });
  const figures = [
    [
      t('projection.enrolled'),
      goal ? t('projection.ofGoal', { enrolled: number(enrolled), goal: number(goal) }) : number(enrolled),
    ],
    [t('projection.rate'), number((recent / days) * 7)],
    [
      t('projection.completion'),
      date ? new Date(date).toLocaleDateString(i18n.language, { dateStyle: 'medium', timeZone: 'UTC' }) : '—',
    ],
  ];
  return (
    <Paper withBorder p="md">
      <dl className={classes.figures}>
        {figures.map(([name, value]) => (
          <div key={name}>
            <dt>{name}</dt>
            <dd>{value}</dd>
          </div>
        ))}
      </dl>
      <Text size="sm" c="dimmed" mt="xs">
        {t(`projection.outcomes.${outcome}`, {
          recent,
          days,
          left: (goal ?? 0) - enrolled,
          years: MAX_PROJECTED_YEARS,
        })}{' '}
        {!showsAllSites && t('projection.wholeStudy')}
      </Text>
    </Paper>
  );
}
