import path from 'node:path';
import { backUpRunning, backUpStopped } from '../backup/back-up.ts';
import { causeOf } from '../platform/file-fault.ts';
import { describeContent, type Summary } from '../backup/format.ts';
import { restore, verifyArchive, type Contents } from '../backup/restore.ts';
import { checkDestination } from '../backup/write-archive.ts';
import { OperatorError } from '../platform/operator-error.ts';
import type { Settings } from '../platform/settings.ts';
import type { Outcome } from './operations.ts';
import { runOperation } from './run-operation.ts';

const MAX_PRINTED_FAULTS = 50;
const SAVED_WITH_FAULTS = 2;
const UNENCRYPTED =
  'Warning: this backup is NOT encrypted, and holds every record and key. Set BACKUP_PASSPHRASE to encrypt it.';

/** Not one of the settings, so that no server holds it or passes it on. */
const passphrase = (): string | undefined => process.env.BACKUP_PASSPHRASE || undefined;

function faultLines({ faults }: Summary): string[] {
  const more = faults.length - MAX_PRINTED_FAULTS;
  return [...faults.slice(0, MAX_PRINTED_FAULTS), ...(more > 0 ? [`And ${more} more.`] : [])];
}

const describeOrigin = ({ manifest }: Contents): string =>
  `as they were at ${manifest.createdAt} (release ${manifest.release})`;

export async function backUpTo(settings: Settings, file: string): Promise<Outcome> {
  checkDestination(file);
  const interruption = new AbortController();
  const destination = { file, passphrase: passphrase(), signal: interruption.signal };
  const request = { fileName: path.basename(file), isEncrypted: Boolean(destination.passphrase), pid: process.pid };
  const report = (summary: Summary, pausedMs?: number): Outcome => ({
    exitCode: summary.faults.length > 0 ? SAVED_WITH_FAULTS : 0,
    stdout:
      `Saved ${describeContent(summary)} in ${file}${request.isEncrypted ? ', encrypted' : ''}.` +
      (pausedMs === undefined ? '' : ` The server paused for ${(pausedMs / 1000).toFixed(1)} s.`),
    stderr: [...faultLines(summary), ...(request.isEncrypted ? [] : [UNENCRYPTED])].join('\n'),
  });
  // The first signal lets the partial file and the working copy be removed.
  for (const signal of ['SIGINT', 'SIGTERM']) process.once(signal, () => interruption.abort());
  try {
    const outcome = await runOperation(settings, { name: 'backup', request }, async () =>
      report(await backUpStopped(settings, request, destination)),
    );
    const { handover } = outcome;
    return handover ? report(await backUpRunning(handover, destination), handover.embedded?.pausedMs) : outcome;
  } catch (error) {
    if (error instanceof OperatorError) throw error;
    throw new OperatorError(
      `No backup was made: ${interruption.signal.aborted ? 'it was interrupted' : causeOf(error)}.`,
    );
  }
}

export async function restoreFrom(settings: Settings, file: string): Promise<Outcome> {
  const restored = await restore(settings, { file, passphrase: passphrase() });
  const leftOut = restored.foreignTables.map((name) => `The table ${name} is not Trialhead's, and was left out.`);
  return {
    exitCode: 0,
    stdout: `Restored ${describeContent(restored)}, ${describeOrigin(restored)}.`,
    stderr: [...faultLines(restored), ...leftOut].join('\n'),
  };
}

export async function checkBackup(file: string): Promise<Outcome> {
  const contents = await verifyArchive({ file, passphrase: passphrase() });
  return {
    exitCode: 0,
    stdout: `The backup is whole: ${describeContent(contents)}, ${describeOrigin(contents)}.`,
    stderr: faultLines(contents).join('\n'),
  };
}
