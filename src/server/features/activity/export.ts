import { Readable } from 'node:stream';
import { sql as raw } from 'kysely';
import type { AuditFilters, AuditRecord } from '#contract/activity.ts';
import { exportAuditHistory, previewAuditExport } from '#contract/audit-history.ts';
import { MAY_READ_AUDIT } from '#domain/audit/rights.ts';
import { dateIn } from '#domain/platform/calendar-date.ts';
import { csvLine, writeCsv } from '#domain/platform/csv.ts';
import { requirePermission } from '#server/platform/access/member.ts';
import { found } from '#server/platform/http/problem.ts';
import { route, type RequestScope, type Route } from '#server/platform/http/route.ts';
import { auditCondition, extentOf, findSubject, readAuditRecords, type Extent } from './store.ts';

const BATCH_SIZE = 1000;
const COLUMNS = [
  'id',
  'eventTime',
  'description',
  'displayName',
  'action',
  'recordType',
  'recordName',
  'studyName',
  'siteName',
  'formName',
  'reason',
  'redacted',
  'orgUuid',
  'userUuid',
  'studyUuid',
  'siteUuid',
  'participantId',
  'recordId',
] as const;

function valuesOf({ changes, redacted, action }: AuditRecord, side: 'before' | 'after'): string {
  if (redacted || changes.length === 0 || action === (side === 'before' ? 'create' : 'delete')) return '';
  return JSON.stringify(Object.fromEntries(changes.map((change) => [change.field, change[side]])));
}

const lineOf = (record: AuditRecord): string =>
  csvLine([
    ...COLUMNS.map((column) => String(record[column] ?? '')),
    valuesOf(record, 'before'),
    valuesOf(record, 'after'),
  ]);

/** Each batch is read only when the one before has been sent, and with the caller's access as it then stands. */
async function* linesOf(
  { readLater }: RequestScope,
  filters: AuditFilters,
  { firstId, lastId }: Extent,
): AsyncGenerator<string> {
  yield writeCsv([[...COLUMNS, 'oldValues', 'newValues']]);
  for (let next = firstId; next <= lastId;) {
    const from = next;
    const batch = await readLater(async (scope) => {
      requirePermission(scope.member, MAY_READ_AUDIT);
      const where = await auditCondition(scope, filters);
      return readAuditRecords(
        scope,
        raw`select a.id from audit_events a where ${where} and a.id between ${from} and ${lastId} order by a.id limit ${raw.lit(BATCH_SIZE)}`,
      );
    });
    yield batch.map(lineOf).join('');
    next = (batch[BATCH_SIZE - 1]?.id ?? lastId) + 1;
  }
}

export const auditExportRoutes: Route[] = [
  route(previewAuditExport, async (scope, { query }) => {
    if (query.participantId) found(await findSubject(scope, query.participantId));
    return { recordCount: (await extentOf(scope, await auditCondition(scope, query))).total };
  }),

  route(exportAuditHistory, async (scope, { query }) => {
    if (query.participantId) found(await findSubject(scope, query.participantId));
    const where = await auditCondition(scope, query);
    const extent = await extentOf(scope, where);
    // The people in it are gathered by the database: there may be a hundred thousand.
    await raw`select record_event('export', 'audit_events', null, null, null, null,
      array(select distinct a.participant_id from audit_events a where ${where} and a.participant_id is not null),
      ${JSON.stringify({ filters: query, count: extent.total })}::jsonb)`.execute(scope.sql);
    return {
      fileName: `audit-history-${dateIn(scope.member.timeZone, new Date())}.csv`,
      content: Readable.from(linesOf(scope, query, extent), { objectMode: false }),
    };
  }),
];
