import fs from 'node:fs';
import { PGlite } from '@electric-sql/pglite';
import { NodeFS } from '@electric-sql/pglite/nodefs';
import { syncPath } from '../data-folder/durable-file.ts';

interface EmscriptenStream {
  nfd?: number;
  node: unknown;
}

interface ModuleWithNodeFs {
  NODEFS: {
    stream_ops: { fsync?: (stream: EmscriptenStream) => number };
    realPath: (node: unknown) => string;
  };
}

/** Emscripten's number for EIO. */
const IO_ERROR = 29;

export interface Watcher {
  /** Each line of PostgreSQL's log. */
  printErr: (line: string) => void;
  /** PostgreSQL gave up, as it does when it cannot write its log. PGlite would swallow that and run on. */
  onAbort: () => void;
}

/** PGlite's file system drops every fsync. This one passes them to the disk. */
export class DurableFs extends NodeFS {
  readonly #watcher: Watcher | undefined;

  constructor(directory: string, watcher?: Watcher) {
    super(directory);
    this.#watcher = watcher;
  }

  override async init(...[database, options]: Parameters<NodeFS['init']>): ReturnType<NodeFS['init']> {
    const { emscriptenOpts } = await super.init(database, options);
    const forwardFsync = (module: unknown): void => {
      const { NODEFS } = module as ModuleWithNodeFs;
      NODEFS.stream_ops.fsync = (stream) => {
        try {
          // Emscripten holds no descriptor for a directory.
          if (stream.nfd === undefined) syncPath(NODEFS.realPath(stream.node));
          else fs.fsyncSync(stream.nfd);
          return 0;
        } catch {
          // Thrown, it would pass PostgreSQL by.
          return IO_ERROR;
        }
      };
    };
    const preRun = [...(emscriptenOpts.preRun ?? []), forwardFsync];
    return { emscriptenOpts: { ...emscriptenOpts, ...this.#watcher, preRun } };
  }
}

/** `-F` turns fsync off, and the default method (fdatasync) never reaches the file system hook. */
export const durableStartParams: string[] = [
  ...PGlite.defaultStartParams.filter((parameter) => parameter !== '-F'),
  '-c',
  'wal_sync_method=fsync',
];
