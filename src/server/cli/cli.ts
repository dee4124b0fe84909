#!/usr/bin/env node
import '#server/platform/limit-heap-growth.ts';
import path from 'node:path';
import { Command, InvalidArgumentError } from 'commander';
import { OperatorError } from '../platform/operator-error.ts';
import { readSettings } from '../platform/settings.ts';
import { VERSION } from '../platform/version.ts';
import type { Operation, Outcome } from './operations.ts';
import { runOperation } from './run-operation.ts';

const DEFAULT_DEMO_PARTICIPANTS = 360;
const MAX_DEMO_PARTICIPANTS = 1_000_000;

interface Flags {
  dataDir?: string;
  port?: string;
  host?: string;
  demo?: boolean;
  check?: boolean;
  participants?: number;
}

function readCount(text: string): number {
  if (/^\d+$/.test(text) && Number(text) <= MAX_DEMO_PARTICIPANTS) return Number(text);
  throw new InvalidArgumentError(`Give a whole number from 0 to ${MAX_DEMO_PARTICIPANTS}.`);
}

function print({ exitCode, stdout, stderr }: Outcome): void {
  if (stdout) process.stdout.write(`${stdout}\n`);
  if (stderr) process.stderr.write(`${stderr}\n`);
  process.exitCode = exitCode;
}

async function operate(operation: Operation, { dataDir }: Flags): Promise<void> {
  print(await runOperation(readSettings({ DATA_DIR: dataDir }), operation));
}

const addCommand = (parent: Command, name: string, description: string): Command =>
  parent
    .command(name)
    .description(description)
    .option('--data-dir <dir>', 'the data folder (DATA_DIR, default ./data)');

// Each command loads its own code, so that a short one starts at once and a server carries no archive libraries.
const program = new Command('trialhead')
  .description('Recruit people into clinical trials and run those trials.')
  .version(VERSION);

addCommand(program, 'serve', 'serve the application and its API')
  .option('--port <number>', 'the port (PORT, default 8080)')
  .option('--host <address>', 'the address to listen on (HOST, default 127.0.0.1)')
  .option('--demo', 'fill an empty database with synthetic data')
  .option('--participants <count>', `how many people the demo has (default ${DEFAULT_DEMO_PARTICIPANTS})`, readCount)
  .action(async ({ dataDir, port, host, demo, participants }: Flags) => {
    if (participants !== undefined && !demo) throw new OperatorError('--participants needs --demo.');
    const settings = readSettings({ DATA_DIR: dataDir, PORT: port, HOST: host });
    const { serve } = await import('./serve.ts');
    await serve(settings, demo ? (participants ?? DEFAULT_DEMO_PARTICIPANTS) : undefined);
  });

addCommand(program, 'token', 'print an API token that acts as a user for one hour')
  .argument('<email>', "the user's e-mail address")
  .action((email: string, flags: Flags) => operate({ name: 'token', email }, flags));

addCommand(program, 'backup', 'save the database, files and keys in one archive, encrypted if BACKUP_PASSPHRASE is set')
  .argument('<file>', 'the archive to write')
  .action(async (file: string, { dataDir }: Flags) => {
    const { backUpTo } = await import('./backup.ts');
    print(await backUpTo(readSettings({ DATA_DIR: dataDir }), path.resolve(file)));
  });

addCommand(program, 'restore', 'fill an empty data folder and database from a backup')
  .argument('<file>', 'the archive; an encrypted one needs BACKUP_PASSPHRASE')
  .option('--check', 'only verify the archive, and write nothing')
  .action(async (file: string, { dataDir, check }: Flags) => {
    const { checkBackup, restoreFrom } = await import('./backup.ts');
    print(await (check ? checkBackup(file) : restoreFrom(readSettings({ DATA_DIR: dataDir }), file)));
  });

const organisation = program.command('organisation').description('work with organisations');
addCommand(organisation, 'create', "create an organisation, and print its administrator's one-time link")
  .requiredOption('--name <name>', "the organisation's name")
  .requiredOption('--site <name>', "its first site's name")
  .requiredOption('--time-zone <zone>', "that site's time zone, such as America/Halifax")
  .requiredOption('--email <address>', "the administrator's e-mail address")
  .requiredOption('--first-name <name>', "the administrator's first name")
  .requiredOption('--last-name <name>', "the administrator's last name")
  .action(
    ({
      dataDir,
      name,
      site,
      ...rest
    }: Flags & Record<'name' | 'site' | 'timeZone' | 'email' | 'firstName' | 'lastName', string>) =>
      operate(
        { name: 'organisation create', founding: { organisationName: name, siteName: site, ...rest } },
        { dataDir },
      ),
  );

const audit = program.command('audit').description('work with the audit trail');
addCommand(audit, 'verify', 'exit with 0 only if no audit record was altered or removed').action((flags: Flags) =>
  operate({ name: 'audit verify' }, flags),
);

const codes = program.command('codes').description('work with the list of conditions');
addCommand(codes, 'load', 'load an official ICD-10-CM release, for every organisation')
  .argument('<file>', 'the zip, or its icd10cm_order or icd10cm_codes text file')
  .action((file: string, flags: Flags) => operate({ name: 'codes load', file: path.resolve(file) }, flags));

const outbox = program.command('outbox').description('work with mail that was not sent');
addCommand(outbox, 'reveal', 'print a message with its link, and record that in the audit trail')
  .argument('<message>', "a message's id, or an e-mail address for the newest message to it")
  .action((which: string, flags: Flags) => operate({ name: 'outbox reveal', which }, flags));

try {
  await program.parseAsync();
} catch (error) {
  if (!(error instanceof OperatorError)) throw error;
  process.stderr.write(`${error.message}\n`);
  process.exitCode = 1;
}
