import { createHash, type Hash } from 'node:crypto';
import * as z from 'zod';

/** Every later release must read this format: docs/backup.md describes it. */
export const FORMAT = 1;

export const ENTRY = { manifest: 'trialhead-backup.json', end: 'end.json' };

/** For an entry that is read whole: anything but a stored file. */
export const MAX_ENTRY_BYTES = 256 * 1024 * 1024;

export const manifestSchema = z.object({
  format: z.number(),
  release: z.string(),
  createdAt: z.iso.datetime(),
  migrations: z.array(z.string()),
  tables: z.array(z.object({ name: z.string(), columns: z.array(z.string()) })),
  sequences: z.array(z.object({ name: z.string(), value: z.string().regex(/^-?\d+$/) })),
});
export type Manifest = z.infer<typeof manifestSchema>;
export type Table = Manifest['tables'][number];

export const endSchema = z.object({
  sha256: z.string(),
  rows: z.number(),
  files: z.number(),
  /** What was already wrong with the stored files when the backup was made. */
  faults: z.array(z.string()),
});
export type Summary = Omit<z.infer<typeof endSchema>, 'sha256'>;

/** Covers the name, size, content and order of every entry before the last. */
export class Checksum {
  readonly #hash: Hash = createHash('sha256');

  async *pass(name: string, size: number, content: Iterable<Buffer> | AsyncIterable<Buffer>): AsyncGenerator<Buffer> {
    this.#hash.update(`${name}\n${size}\n`);
    for await (const chunk of content) {
      this.#hash.update(chunk);
      yield chunk;
    }
  }

  digest(): string {
    return this.#hash.digest('hex');
  }
}

const counted = (count: number, thing: string): string => `${count} ${thing}${count === 1 ? '' : 's'}`;

export const describeContent = ({ rows, files }: Summary): string =>
  `${counted(rows, 'row')} and ${counted(files, 'file')}`;
