import type { Founding } from '#domain/users/founding.ts';
import { handOver, type BackupRequest, type Handover } from '../backup/begin-backup.ts';
import { revealMessage } from '../features/mail/reveal.ts';
import { issueScriptToken } from '../platform/access/script-tokens.ts';
import { sealNewRecords } from '../platform/audit/seal.ts';
import { verifyAuditTrail } from '../platform/audit/verify.ts';
import { OperatorError } from '../platform/operator-error.ts';
import { loadCodesFile } from './load-codes.ts';
import type { Server, Storage } from '../platform/platform.ts';
import { createOrganisation } from './create-organisation.ts';

const MAX_PRINTED_FAULTS = 50;

export type Operation =
  | { name: 'token'; email: string }
  | { name: 'audit verify' }
  | { name: 'backup'; request: BackupRequest }
  | { name: 'codes load'; file: string }
  | { name: 'organisation create'; founding: Founding }
  | { name: 'outbox reveal'; which: string };

export interface Outcome {
  exitCode: number;
  stdout?: string;
  stderr?: string;
  /** For a backup, which the command itself goes on to write. */
  handover?: Handover;
}

async function verify({ database, secrets }: Storage): Promise<Outcome> {
  const { sealed, unsealed, faults } = await verifyAuditTrail(database, secrets);
  if (faults.length === 0) {
    const pending = unsealed > 0 ? ` ${unsealed} newer records are not sealed yet.` : '';
    return { exitCode: 0, stdout: `The audit trail is intact: ${sealed} records verified.${pending}` };
  }
  const more = faults.length > MAX_PRINTED_FAULTS ? [`And ${faults.length - MAX_PRINTED_FAULTS} more.`] : [];
  return {
    exitCode: 1,
    stdout: ['The audit trail is NOT intact.', ...faults.slice(0, MAX_PRINTED_FAULTS), ...more].join('\n'),
  };
}

/** Runs in whichever process holds the data folder: the server if there is one, else the command itself. */
export async function performOperation(
  storage: Storage,
  operation: Operation,
  server: Pick<Server, 'settings' | 'publicUrl'>,
): Promise<Outcome> {
  try {
    if (operation.name === 'audit verify') return await verify(storage);
    if (operation.name === 'backup')
      return { exitCode: 0, handover: await handOver(storage, server.settings, operation.request) };
    if (operation.name === 'outbox reveal')
      return { exitCode: 0, stdout: await revealMessage(storage, operation.which) };
    if (operation.name === 'codes load') return { exitCode: 0, stdout: await loadCodesFile(storage, operation.file) };
    if (operation.name === 'organisation create')
      return { exitCode: 0, stdout: await createOrganisation(storage, server, operation.founding) };
    const token = await issueScriptToken(storage.database, storage.secrets, operation.email);
    await sealNewRecords(storage.database, storage.secrets);
    return { exitCode: 0, stdout: token };
  } catch (error) {
    return {
      exitCode: 1,
      stderr: error instanceof OperatorError ? error.message : `The command failed: ${String(error)}`,
    };
  }
}
