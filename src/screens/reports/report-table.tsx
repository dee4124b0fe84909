import { Anchor, Table, Text } from '@mantine/core';
import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import type { Cell } from '#contract/reports.ts';
import { addsUp, totalsOf, type Fact, type ReportRow, type ReportTable as Figures } from '#domain/reports/table.ts';
import classes from './reports.module.css';
import { factsOf, factText, isShare, NAMESPACES, rowLabel } from './wording.ts';

export interface OpenedCell extends Cell {
  title: string;
  count: number;
}

export function ReportTable({ table, onOpen }: { table: Figures; onOpen: (cell: OpenedCell) => void }): ReactNode {
  const { t, i18n } = useTranslation(NAMESPACES);
  const { language } = i18n;
  const { before, after } = factsOf(table);
  const countCells = (counts: number[], label: string, row?: string): ReactNode =>
    table.measures.map((measure, column) => {
      const count = counts[column] ?? 0;
      const [shown, title] = [count.toLocaleString(language), `${label} · ${t(`measures.${measure}`)}`];
      return (
        <Table.Td key={measure} data-number>
          {count === 0 ? (
            <Text span inherit c="dimmed">
              0
            </Text>
          ) : (
            <Anchor
              component="button"
              inherit
              className={classes.count}
              aria-label={`${shown} · ${title}`}
              onClick={() => onOpen({ table: table.name, row, measure, title, count })}
            >
              {shown}
            </Anchor>
          )}
        </Table.Td>
      );
    });
  const figure = (row: ReportRow, fact: Fact): string | undefined => {
    const value = row[fact];
    if (typeof value !== 'number') return undefined;
    return isShare(fact)
      ? (value / 100).toLocaleString(language, { style: 'percent', minimumFractionDigits: 1 })
      : value.toLocaleString(language);
  };
  return (
    // oxlint-disable-next-line jsx-a11y/no-noninteractive-tabindex -- It scrolls.
    <div className={classes.table} tabIndex={0}>
      <Table stickyHeader verticalSpacing={3} aria-label={t(`tables.${table.name}.title`)}>
        <Table.Thead>
          <Table.Tr>
            <Table.Th>{t(`tables.${table.name}.row`)}</Table.Th>
            {before.map((fact) => (
              <Table.Th key={fact}>{t(`facts.${fact}`)}</Table.Th>
            ))}
            {[
              ...table.measures.map((measure) => t(`measures.${measure}`)),
              ...after.map((fact) => t(`facts.${fact}`)),
            ].map((heading) => (
              <Table.Th key={heading} data-number>
                {heading}
              </Table.Th>
            ))}
          </Table.Tr>
        </Table.Thead>
        <Table.Tbody>
          {table.rows.map((row) => {
            const label = rowLabel(t, language, table, row);
            return (
              <Table.Tr key={row.key}>
                <Table.Th scope="row">{label}</Table.Th>
                {before.map((fact) => (
                  <Table.Td key={fact}>{factText(t, row, fact)}</Table.Td>
                ))}
                {countCells(row.counts, [row.study, label].filter(Boolean).join(' · '), row.key)}
                {after.map((fact) => (
                  <Table.Td key={fact} data-number>
                    {figure(row, fact)}
                  </Table.Td>
                ))}
              </Table.Tr>
            );
          })}
        </Table.Tbody>
        {addsUp(table) && (
          <Table.Tfoot>
            <Table.Tr>
              <Table.Th scope="row" colSpan={before.length + 1}>
                {t('total')}
              </Table.Th>
              {countCells(totalsOf(table), t('total'))}
              {after.length > 0 && <Table.Td colSpan={after.length} />}
            </Table.Tr>
          </Table.Tfoot>
        )}
      </Table>
    </div>
  );
}
