import { FailedCall } from '#domain/platform/failure.ts';

/** No setting allows more, so a larger file is only ever sent to be refused. */
const MAX_COPIED_BYTES = 100 * 1024 * 1024;

async function copyOf(file: File): Promise<File> {
  const bytes = await file.arrayBuffer().catch(() => {
    throw new FailedCall({ status: 422, code: 'ImportFileNotOpened' });
  });
  return new File([bytes], file.name);
}

/** Keeps a copy, so that what is imported is what was previewed even if the file is saved again in between. */
export class ChosenFile {
  #content = Promise.resolve(new File([], ''));
  #key = '';

  replace(file: File): void {
    this.#content = file.size > MAX_COPIED_BYTES ? Promise.resolve(file) : copyOf(file);
    this.#key = crypto.randomUUID();
  }

  read(): Promise<File> {
    return this.#content;
  }

  keyOf(attempt: number): string {
    return `${this.#key}-${attempt}`;
  }
}
