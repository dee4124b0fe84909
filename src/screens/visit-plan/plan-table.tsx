import { Badge, Group, Text } from '@mantine/core';
import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { studyDayOf } from '#domain/visits/check-plan.ts';
import type { PlannedVisit } from '#domain/visits/visit.ts';
import classes from './visit-plan.module.css';

interface PlanTableProps<Row> {
  visits: readonly Row[];
  actionsOf?: (visit: Row) => ReactNode;
}

/** The plan in figures, with each window drawn beside them on one scale of study days. */
export function PlanTable<Row extends PlannedVisit>({ visits, actionsOf }: PlanTableProps<Row>): ReactNode {
  const { t } = useTranslation('visit-plan');
  const rows = visits
    .map((visit) => {
      const day = studyDayOf(visit, visits);
      return {
        visit,
        day,
        first: day - visit.windowBefore,
        last: day + visit.dayTo - visit.dayFrom + visit.windowAfter,
      };
    })
    .toSorted((one, other) => one.day - other.day);
  const start = Math.min(0, ...rows.map(({ first }) => first));
  const end = Math.max(1, ...rows.map(({ last }) => last));
  const share = (days: number): string => `${(100 * days) / (end - start)}%`;
  return (
    <div className={classes.frame}>
      <table aria-label={t('title')} className={classes.plan}>
        <thead>
          <tr>
            <th>{t('table.visit')}</th>
            <th>{t('table.day')}</th>
            <th>{t('table.window')}</th>
            <th className={classes.picture} aria-hidden>
              <Group justify="space-between">
                <span>{t('day', { day: start })}</span>
                <span>{t('day', { day: end })}</span>
              </Group>
            </th>
            {actionsOf && <th aria-label={t('table.actions')} />}
          </tr>
        </thead>
        <tbody>
          {rows.map(({ visit, day, first, last }) => {
            const other = visits.find(({ visitId }) => visitId === visit.dependsOnId);
            const facts = [
              t(`types.${visit.visitType}`),
              other && t('table.counted', { day: visit.dayFrom, name: other.name }),
              ...visit.tags,
            ];
            return (
              <tr key={visit.visitId}>
                <th scope="row">
                  {visit.name}{' '}
                  {visit.isBaseline && (
                    <Badge size="sm" color="blue">
                      {t('table.baseline')}
                    </Badge>
                  )}
                  <Text size="xs" c="dimmed">
                    {facts.filter(Boolean).join(' · ')}
                  </Text>
                  {visit.info && (
                    <Text size="xs" c="dimmed" lineClamp={2} title={visit.info}>
                      {visit.info}
                    </Text>
                  )}
                </th>
                <td>{day}</td>
                <td>{first === last ? t('table.exact') : t('table.range', { first, last })}</td>
                <td className={classes.picture} aria-hidden>
                  <div className={classes.track}>
                    <span className={classes.origin} style={{ left: share(-start) }} />
                    <span
                      className={classes.window}
                      style={{ left: share(first - start), width: share(last - first) }}
                    />
                    <span className={classes.target} style={{ left: share(day - start) }} />
                  </div>
                </td>
                {actionsOf && <td className={classes.actions}>{actionsOf(visit)}</td>}
              </tr>
            );
          })}
        </tbody>
      </table>
    </div>
  );
}
