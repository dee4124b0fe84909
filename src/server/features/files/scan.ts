import { sql as raw } from 'kysely';
import { ScannerUnreachable, scanWithClamd, type Verdict } from '#server/adapters/scanner/clamd.ts';
import { asOrganisation } from '#server/platform/access/member.ts';
import { StorageUnavailable } from '#server/platform/file-store.ts';
import type { Job, JobSubject } from '#server/platform/job-queue.ts';
import type { Platform } from '#server/platform/platform.ts';

const RETRIES = 5;
const BACKLOG_BATCH = 200;
const NO_VERDICT: Verdict = { result: 'Not scanned', detail: null };

const scan = async ({ settings, files }: Platform, fileId: string): Promise<Verdict> =>
  settings.CLAMD_URL
    ? scanWithClamd(settings.CLAMD_URL, await files.open(fileId), settings.CLAMD_TIMEOUT_SECONDS)
    : NO_VERDICT;

/** A verdict is final: a job that runs twice cannot undo it. */
async function settle(
  { database, log }: Platform,
  { orgId, recordId }: JobSubject,
  { result, detail }: Verdict,
): Promise<void> {
  await asOrganisation(database, orgId, 'scanFile', (sql) =>
    sql
      .updateTable('files')
      .set({ malwareScanResult: result, scanDetail: detail })
      .where('id', '=', recordId)
      .where('malwareScanResult', 'in', ['Scanning', 'Not scanned'])
      .execute(),
  );
  if (result !== 'Clean') log.warn({ fileId: recordId, result, detail }, 'malware scan');
}

export const scanFileJob: Job = {
  name: 'scan-file',
  retries: (settings) => ({ limit: RETRIES, firstAfterSeconds: settings.CLAMD_RETRY_SECONDS }),
  run: async (platform, subject, isLastTry) => {
    const verdict = await scan(platform, subject.recordId).catch((error: unknown) => {
      if (isLastTry) return NO_VERDICT;
      throw error;
    });
    await settle(platform, subject, verdict);
  },
};

/**
 * Catches up on files that were stored without a scanner, or while it was down. It stays out of the queue, so that a new
 * upload never waits behind them. A file that the scanner cannot judge is tried again only after a restart.
 */
export function backlogScanner(platform: Platform): () => Promise<void> {
  const passedOver: string[] = [];
  return async () => {
    if (!platform.settings.CLAMD_URL) return;
    const { rows } = await platform.database.transaction(({ sql }) =>
      raw<JobSubject>`
        select org_id, id as record_id from files where malware_scan_result = 'Not scanned' and id <> all (${passedOver}::uuid[])
        order by created_at desc limit ${BACKLOG_BATCH}`.execute(sql),
    );
    for (const subject of rows) {
      if (platform.stopping.aborted) return;
      const verdict = await scan(platform, subject.recordId).catch((error: unknown) => {
        if (error instanceof ScannerUnreachable || error instanceof StorageUnavailable) throw error;
        return NO_VERDICT;
      });
      if (verdict.result === 'Not scanned') passedOver.push(subject.recordId);
      await settle(platform, subject, verdict);
    }
  };
}
