import { importCsvMachine, type Reading } from '../../workflows/imports/import-csv.ts';
import { fails, NO_ANSWER, register, succeeds } from '../entry.ts';

const isFirstReading = ({ reading }: { reading: Reading }): boolean => Object.keys(reading).length === 0;

export const importCsv = register(importCsvMachine, {
  kind: 'workflow',
  starts: { 'the import screen is open': undefined },
  events: {
    adjust: { "a column's field": { reading: { mapping: { 0: 'firstName' } } } },
    pickDuplicates: { 'add them all': { choices: { duplicates: 'add' } } },
  },
  // During a reading, the columns are on screen only if an earlier one found them.
  eventsOnlyIf: { adjust: ({ duplicateRows }, state) => state !== 'reading' || duplicateRows > 0 },
  calls: {
    preview: {
      'finds new people and a duplicate': succeeds({ newRows: 2, duplicateRows: 1 }),
      'finds only duplicates': succeeds({ newRows: 0, duplicateRows: 1 }),
      'finds too many rows': { ...fails(422, 'ImportTooManyRows', { parts: 2 }), onlyIf: isFirstReading },
      'finds no name column': fails(422, 'ImportColumnsMissing'),
      'cannot read the file': { ...fails(422, 'ImportNoRows'), onlyIf: isFirstReading },
      'gets no answer': NO_ANSWER,
    },
    submit: { succeeds: succeeds(), 'gets no answer': NO_ANSWER },
    withdraw: { succeeds: succeeds(), 'gets no answer': NO_ANSWER },
  },
  ignoredContext: ['attempt', 'failure'],
});
