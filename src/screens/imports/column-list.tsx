import { NativeSelect, Text, Title } from '@mantine/core';
import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import type { Column, Mapping } from '#domain/imports/report.ts';
import classes from './imports.module.css';

interface ColumnListProps {
  columns: readonly Column[];
  fields: readonly { value: string; label: string }[];
  mapping: Mapping;
  onChange: (mapping: Mapping) => void;
}

export function ColumnList({ columns, fields, mapping, onChange }: ColumnListProps): ReactNode {
  const { t } = useTranslation('imports');
  const options = [{ value: '', label: t('columns.ignore') }, ...fields];
  const used = columns.filter(({ field }) => field).length;
  const assign = (index: number, field: string): void => {
    const others = Object.entries(mapping).filter(([, taken]) => taken !== field);
    onChange({ ...Object.fromEntries(others), [index]: field || null });
  };
  return (
    <section className={classes.panel} aria-labelledby="import-columns">
      <header className={classes.panelHeader}>
        <Title order={2} id="import-columns" size="sm">
          {t('columns.title')}
        </Title>
        <Text size="xs" c="dimmed">
          {t('columns.used', { used, total: columns.length })}
        </Text>
      </header>
      <ul className={classes.columns}>
        {columns.map(({ index, header, field, status, repeats, samples }) => {
          const name = header || t('columns.unnamed', { position: index + 1 });
          return (
            <li key={index} data-status={status}>
              <div>
                <Text size="sm" fw={field ? 600 : 400} truncate title={name}>
                  {name}
                </Text>
                <Text size="xs" c="dimmed" truncate title={samples.join(' · ')}>
                  {samples.join(' · ')}
                </Text>
              </div>
              {status === 'withheld' ? (
                <Text size="xs" c="dimmed">
                  {t('columns.withheld')}
                </Text>
              ) : (
                <NativeSelect
                  size="xs"
                  aria-label={t('columns.fieldFor', { column: name })}
                  data={options}
                  value={(index in mapping ? mapping[index] : field) ?? ''}
                  onChange={(event) => assign(index, event.currentTarget.value)}
                />
              )}
              {repeats && (
                <Text size="xs" className={classes.columnNote}>
                  {t('columns.repeated', { field: fields.find(({ value }) => value === repeats)?.label })}
                </Text>
              )}
            </li>
          );
        })}
      </ul>
    </section>
  );
}
