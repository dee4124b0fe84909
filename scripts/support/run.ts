import { spawnSync } from 'node:child_process';

/** Runs an installed tool, and answers whether it succeeded. */
export function run(command: string, environment: Record<string, string> = {}): boolean {
  console.error(`\n> ${command}`);
  return spawnSync(command, { shell: true, stdio: 'inherit', env: { ...process.env, ...environment } }).status === 0;
}
