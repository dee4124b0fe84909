import { Anchor, Badge, Table, Text, Title } from '@mantine/core';
import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import type { Entry } from '#machines/registry/entry.ts';
import { wordsForState, wordsForTrigger } from '#machines/registry/wording.ts';
import { guardWords } from './drawing/captions.ts';
import { formatDuration, type Figures } from './figures.ts';
import { useChart } from './use-chart.ts';
import classes from './workflows.module.css';

interface TitledTableProps {
  title: string;
  head: string[];
  /** They follow `head`, and are aligned as numbers. */
  numbers: string[];
  rows: { id: string; cells: ReactNode[] }[];
}

function TitledTable({ title, head, numbers, rows }: TitledTableProps): ReactNode {
  const align = (column: number): 'right' | undefined => (column < head.length ? undefined : 'right');
  return (
    <>
      <Title order={2} size="h6" mt={4}>
        {title}
      </Title>
      {/* oxlint-disable-next-line jsx-a11y/no-noninteractive-tabindex -- it scrolls sideways on a phone */}
      <section className={classes.table} aria-label={title} tabIndex={0}>
        <Table aria-label={title} verticalSpacing={6} horizontalSpacing="sm" tabularNums>
          <Table.Thead>
            <Table.Tr>
              {[...head, ...numbers].map((heading, column) => (
                <Table.Th key={column} ta={align(column)}>
                  {heading}
                </Table.Th>
              ))}
            </Table.Tr>
          </Table.Thead>
          <Table.Tbody>
            {rows.map(({ id, cells }) => (
              <Table.Tr key={id}>
                {cells.map((cell, column) => (
                  <Table.Td key={column} ta={align(column)}>
                    {cell}
                  </Table.Td>
                ))}
              </Table.Tr>
            ))}
          </Table.Tbody>
        </Table>
      </section>
    </>
  );
}

interface WorkflowTablesProps {
  entry: Entry;
  figures: Figures | undefined;
  /** Given for a lifecycle, whose tables have columns for figures even while those load. */
  onList: ((stateId: string) => void) | undefined;
}

export function WorkflowTables({ entry, figures, onList }: WorkflowTablesProps): ReactNode {
  const { t, i18n } = useTranslation('charts');
  const words = useChart(entry);
  const { chart, wording, marks } = words;
  const nameOf = (id: string): string =>
    id
      .split('.')
      .map((_, index, path) => wordsForState(wording, path.slice(0, index + 1).join('.')).name)
      .join(' › ');
  const count = (value?: number): string => value?.toLocaleString(i18n.language) ?? '–';
  const time = (seconds?: number | null): string =>
    typeof seconds === 'number' ? formatDuration(seconds, i18n.language) : '–';

  const states = chart.states.map(({ id, isInitial, isFinal, calls }) => {
    const own = figures?.states.get(id);
    const name = (
      <Text key="name" fw={600} component="span">
        {nameOf(id)}{' '}
        {(isInitial || isFinal) && <Badge color="gray">{t(isFinal ? 'legend.final' : 'legend.start')}</Badge>}
      </Text>
    );
    const description = [
      wordsForState(wording, id).description,
      ...calls.map((call) => `▸\u00a0${wording.calls?.[call]?.doing}`),
    ];
    const records = own && (
      <Anchor
        key="records"
        component="button"
        className={classes.count}
        aria-label={t('table.listRecords', { count: own.records, state: nameOf(id) })}
        onClick={() => onList?.(id)}
      >
        {count(own.records)}
      </Anchor>
    );
    const numbers = [
      records ?? '–',
      time(own?.medianSecondsSoFar),
      count(own?.endedStays),
      time(own?.medianStaySeconds),
    ];
    return { id, cells: [name, description.join(' '), ...(onList ? numbers : [])] };
  });

  const transitions = chart.transitions.map((transition) => {
    const { id, source, target, trigger } = transition;
    const own = figures?.transitions.get(id);
    const cells = [
      nameOf(source),
      wordsForTrigger(wording, trigger) || marks.atOnce,
      guardWords(words, transition),
      source === target ? t('table.stays') : nameOf(target),
    ];
    return { id, cells: onList ? [...cells, count(own?.records), count(own?.times)] : cells };
  });

  return (
    <>
      <TitledTable
        title={t('table.states')}
        head={[t('table.state'), t('table.description')]}
        numbers={onList ? [t('table.records'), t('table.soFar'), t('table.endedStays'), t('table.medianStay')] : []}
        rows={states}
      />
      <TitledTable
        title={t('table.transitions')}
        head={[t('table.from'), t('table.trigger'), t('table.guard'), t('table.to')]}
        numbers={onList ? [t('table.records'), t('table.times')] : []}
        rows={transitions}
      />
      <Text size="xs" c="dimmed">
        {t('table.order')}
      </Text>
    </>
  );
}
