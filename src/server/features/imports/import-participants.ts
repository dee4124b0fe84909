import type { importParticipants, ImportReport, ImportRow } from '#contract/imports.ts';
import { doubtOf } from '#domain/imports/cell-dates.ts';
import { MAX_PARTICIPANT_ROWS } from '#domain/imports/limits.ts';
import { participantColumns, REQUIRED_FIELDS } from '#domain/imports/participant-columns.ts';
import { dateOrderOf, readParticipantRows } from '#domain/imports/participant-rows.ts';
import { readTable } from '#domain/imports/read-table.ts';
import { countRows, isAdded } from '#domain/imports/report.ts';
import { Problem } from '#server/platform/http/problem.ts';
import type { Input, RequestScope } from '#server/platform/http/route.ts';
import { notePeopleAdded } from '../participants/population.ts';
import { insertParticipants, todayFor } from '../participants/store.ts';
import { judgeRows } from './judge-rows.ts';
import { rowsOfPart } from './parts.ts';
import { awaitTurn, insertBatch } from './store.ts';

async function storePeople(scope: RequestScope, rows: readonly ImportRow[], importBatchId: string): Promise<void> {
  const people = rows.flatMap(({ participant }) => participant ?? []);
  const ids = await insertParticipants(scope, people, { importBatchId });
  people.forEach((person, index) => (person.participantId = ids[index]));
  notePeopleAdded(scope, ids.length);
  scope.wroteInBulk();
}

export async function importParticipantFile(
  scope: RequestScope,
  { file, query, body }: Input<typeof importParticipants>,
): Promise<ImportReport> {
  const { value: table, fault } = readTable(file.bytes, participantColumns.isKnown);
  if (fault) throw new Problem(422, fault.code, fault.params);
  const records = rowsOfPart(table, query.part, MAX_PARTICIPANT_ROWS);
  const columns = participantColumns.understand(table, body.mapping);
  const missing = REQUIRED_FIELDS.filter((required) => !columns.some(({ field }) => field === required));
  if (missing.length > 0) throw new Problem(422, 'ImportColumnsMissing', undefined, { missing, columns });
  const proven = dateOrderOf(table, columns);
  const read = readParticipantRows({ ...table, rows: records }, columns, { ...query, proven }, todayFor(scope.member));

  if (!query.dryRun) await awaitTurn(scope);
  const rows = await judgeRows(scope, read, columns);
  const choices = { duplicates: query.duplicates, addLines: body.addLines };
  const counts = countRows(rows, choices);
  const report: ImportReport = {
    imported: 0,
    batchId: null,
    counts,
    columns,
    dateOrder: query.dateOrder ?? proven ?? null,
    dateDoubts: [...new Set(read.flatMap(({ faults }) => faults.flatMap(({ code }) => doubtOf(code) ?? [])))],
    ignoredLines: table.ignoredLines,
    rows,
  };
  if (query.dryRun || counts.imported === 0) return report;

  const batchId = await insertBatch(scope, { ...counts, ...query, fileName: file.name });
  if (!batchId) throw new Problem(409, 'ImportCancelled');
  const added = rows.filter((row) => isAdded(row, choices));
  await storePeople(scope, added, batchId);
  return { ...report, imported: counts.imported, batchId };
}
