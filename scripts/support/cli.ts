import { execFile, spawn } from 'node:child_process';
import { once } from 'node:events';
import { createInterface } from 'node:readline';

/** A Node.js, and the command that it runs. */
export type Program = readonly [node: string, cli: string];

const BUILT: Program = [process.execPath, 'dist/server/cli.js'];

type Environment = Record<string, string>;

/** Only what is given: a DATABASE_URL in the caller's environment must never point a test at a real database. */
const isolated = (environment: Environment): NodeJS.ProcessEnv => ({ PATH: process.env.PATH, ...environment });

export interface Finished {
  code: number;
  stdout: string;
  stderr: string;
}

/** Runs the built command to its end. */
export function trialhead(parameters: string[], environment: Environment = {}, [node, cli] = BUILT): Promise<Finished> {
  return new Promise((resolve) => {
    execFile(node, [cli, ...parameters], { env: isolated(environment) }, (error, stdout, stderr) =>
      resolve({ code: error ? Number(error.code ?? 1) : 0, stdout, stderr }),
    );
  });
}

export interface Served {
  /** The origin. */
  url: string;
  pid: number | undefined;
  output: () => string;
  log: () => string;
  stop: (signal?: NodeJS.Signals) => Promise<void>;
}

/** Starts the built server, on a free port unless `parameters` name one, and waits until it listens. */
export async function serve(parameters: string[], environment: Environment = {}, [node, cli] = BUILT): Promise<Served> {
  const child = spawn(node, [cli, 'serve', ...parameters], {
    env: isolated({ PORT: '0', ...environment }),
  });
  const closed = once(child, 'close');
  let output = '';
  let log = '';
  child.stderr.on('data', (chunk: Buffer) => (log += chunk.toString()));
  const url = await new Promise<string>((resolve, reject) => {
    createInterface({ input: child.stdout }).on('line', (line) => {
      output += `${line}\n`;
      const origin = /(https?:\/\/\S+)\/crm/.exec(line)?.[1];
      if (origin) resolve(origin);
    });
    void closed.then(() => reject(new Error(`The server ended before it listened:\n${log}`)));
  });
  const stop = async (signal: NodeJS.Signals = 'SIGTERM'): Promise<void> => {
    child.kill(signal);
    await closed;
  };
  return { url, pid: child.pid, output: () => output, log: () => log, stop };
}
