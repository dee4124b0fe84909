import fs from 'node:fs';
import path from 'node:path';
import { readTable } from '#domain/imports/read-table.ts';
import { compareAll, type DataSet } from './check.ts';

function recordsIn(file: string): unknown {
  const { value: table, fault } = readTable(fs.readFileSync(file));
  if (fault) return fault;
  return table.rows.map(({ cells }) => Object.fromEntries(table.header.map((name, column) => [name, cells[column]])));
}

export const csvSpectrum: DataSet = {
  path: 'csv/csv-spectrum',
  check: (folder) => [
    compareAll(
      'edge cases read as their JSON says',
      fs.readdirSync(path.join(folder, 'csvs')).map((name) => ({
        label: name,
        actual: recordsIn(path.join(folder, 'csvs', name)),
        expected: JSON.parse(
          fs.readFileSync(path.join(folder, 'json', name.replace(/csv$/, 'json')), 'utf8'),
        ) as unknown,
      })),
    ),
  ],
};
