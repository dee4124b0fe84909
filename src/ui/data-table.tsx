import { Box, Checkbox, Skeleton, UnstyledButton, type BoxProps, type MantineBreakpoint } from '@mantine/core';
import { IconArrowDown, IconArrowsSort, IconArrowUp } from '@tabler/icons-react';
import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { readSort, type Sort } from '#domain/platform/paging.ts';
import classes from './data-table.module.css';

export interface Column<Row, Field extends string> {
  title: string;
  cell: (row: Row) => ReactNode;
  sortsBy?: Field;
  width?: BoxProps['w'];
  /** Left out on narrower screens. */
  visibleFrom?: MantineBreakpoint;
}

interface Selection<Row> {
  ids: readonly string[];
  onChange: (ids: string[]) => void;
  nameOf: (row: Row) => string;
}

interface DataTableProps<Row, Field extends string> {
  label: string;
  columns: readonly Column<Row, Field>[];
  /** Undefined while the first page loads. */
  rows: readonly Row[] | undefined;
  idOf: (row: Row) => string;
  skeletonRows: number;
  isRefreshing: boolean;
  sort?: Sort<Field>;
  onSort?: (sort: Sort<Field>) => void;
  /** For the mouse. A cell must also hold a button that does the same. */
  onRowClick?: (row: Row) => void;
  selection?: Selection<Row>;
}

function Heading<Row, Field extends string>({
  column,
  sort,
  onSort,
}: { column: Column<Row, Field> } & Pick<DataTableProps<Row, Field>, 'sort' | 'onSort'>): ReactNode {
  const { title, sortsBy, width, visibleFrom } = column;
  const current = sort && readSort(sort);
  const order =
    !current || current.field !== sortsBy ? undefined : current.direction === 'asc' ? 'ascending' : 'descending';
  const Arrow = order ? { ascending: IconArrowUp, descending: IconArrowDown }[order] : IconArrowsSort;
  return (
    <Box component="th" w={width} visibleFrom={visibleFrom} aria-sort={order}>
      {sortsBy ? (
        <UnstyledButton
          className={classes.sort}
          onClick={() => onSort?.(`${sortsBy},${order === 'ascending' ? 'desc' : 'asc'}`)}
        >
          {title}
          <Arrow size={13} opacity={order ? 1 : 0.5} aria-hidden />
        </UnstyledButton>
      ) : (
        title
      )}
    </Box>
  );
}

/** The one table for lists that are sorted and paged on the server. Mantine's would add 19 kB to the first screen. */
export function DataTable<Row, Field extends string>(props: DataTableProps<Row, Field>): ReactNode {
  const { label, columns, rows, idOf, skeletonRows, isRefreshing, sort, onSort, onRowClick, selection } = props;
  const { t } = useTranslation();
  const shownIds = rows?.map(idOf) ?? [];
  const selected = new Set(selection?.ids);
  const selectedHere = shownIds.filter((id) => selected.has(id)).length;
  const select = (ids: string[], on: boolean): void =>
    selection?.onChange(on ? [...new Set([...selected, ...ids])] : [...selected].filter((id) => !ids.includes(id)));
  return (
    <div className={classes.frame} aria-busy={isRefreshing || !rows}>
      <table aria-label={label}>
        <thead>
          <tr>
            {selection && (
              <Box component="th" w={40}>
                <Checkbox
                  size="xs"
                  aria-label={t('selectPage')}
                  checked={selectedHere > 0 && selectedHere === shownIds.length}
                  indeterminate={selectedHere > 0 && selectedHere < shownIds.length}
                  onChange={() => select(shownIds, selectedHere < shownIds.length)}
                />
              </Box>
            )}
            {columns.map((column) => (
              <Heading key={column.title} column={column} sort={sort} onSort={onSort} />
            ))}
          </tr>
        </thead>
        <tbody>
          {rows?.map((row) => (
            <tr
              key={idOf(row)}
              data-selected={selected.has(idOf(row)) || undefined}
              onClick={onRowClick && (() => onRowClick(row))}
              style={onRowClick && { cursor: 'pointer' }}
            >
              {selection && (
                <td>
                  <Checkbox
                    size="xs"
                    aria-label={t('selectRow', { name: selection.nameOf(row) })}
                    checked={selected.has(idOf(row))}
                    onChange={({ currentTarget }) => select([idOf(row)], currentTarget.checked)}
                  />
                </td>
              )}
              {columns.map(({ title, cell, visibleFrom }) => (
                <Box component="td" key={title} visibleFrom={visibleFrom}>
                  {cell(row)}
                </Box>
              ))}
            </tr>
          )) ??
            Array.from({ length: skeletonRows }, (_, index) => (
              <tr key={index}>
                {selection && <td aria-hidden />}
                {columns.map(({ title, visibleFrom }) => (
                  <Box component="td" key={title} visibleFrom={visibleFrom}>
                    <Skeleton height={10} width="70%" />
                  </Box>
                ))}
              </tr>
            ))}
        </tbody>
      </table>
    </div>
  );
}
