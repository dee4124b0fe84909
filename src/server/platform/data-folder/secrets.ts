import { randomBytes } from 'node:crypto';
import fs from 'node:fs';
import path from 'node:path';
import { writeFileDurably } from './durable-file.ts';

/** Keys live in the data folder, outside the database. The caller holds the folder's lock. */
export class Secrets {
  readonly #directory: string;

  constructor(dataDir: string) {
    this.#directory = path.join(dataDir, 'keys');
    fs.mkdirSync(this.#directory, { recursive: true, mode: 0o700 });
  }

  read(name: string): string | undefined {
    const file = path.join(this.#directory, name);
    return fs.existsSync(file) ? fs.readFileSync(file, 'utf8') : undefined;
  }

  write(name: string, content: string): void {
    writeFileDurably(path.join(this.#directory, name), content);
  }

  readOrCreate(name: string, create: () => string = () => randomBytes(32).toString('hex')): string {
    const existing = this.read(name);
    if (existing !== undefined) return existing;
    const created = create();
    this.write(name, created);
    return created;
  }
}
