import type { Readable } from 'node:stream';
import { OperatorError } from './operator-error.ts';

export class StorageUnavailable extends OperatorError {
  constructor(cause: string) {
    super(`Cannot use the bucket in S3_BUCKET: ${cause}.`);
  }
}

/** Both ends are included. */
export interface ByteRange {
  start: number;
  end: number;
}

/** Where the content of files lives. A stored file never changes: a new version is a new file. */
export interface FileStore {
  /** Resolves once the content would survive a crash. After a failure, part of it may be left to remove. */
  put: (fileId: string, content: Buffer | AsyncIterable<Buffer>) => Promise<void>;
  /** Rejects with the code ENOENT if there is no such file. */
  open: (fileId: string, range?: ByteRange) => Promise<Readable>;
  remove: (fileId: string) => Promise<void>;
  /** Removes the parts of files that a crash cut short. A bucket does that by a rule of its own. */
  removeAbandoned?: () => Promise<void>;
}
