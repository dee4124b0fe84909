import { Decrypter, Encrypter } from 'age-encryption';

export type Bytes = AsyncIterable<Uint8Array>;

export const ENCRYPTED_START = 'age-encryption.org/';

/** Node's own adapter counts chunks against a limit meant for bytes, and would read a gigabyte ahead. */
function onDemand(source: Bytes): ReadableStream<Uint8Array> {
  const chunks = source[Symbol.asyncIterator]();
  return new ReadableStream({
    pull: async (controller) => {
      const next = await chunks.next();
      if (next.done) controller.close();
      else controller.enqueue(next.value);
    },
    cancel: async () => {
      await chunks.return?.();
    },
  });
}

export async function* encrypt(source: Bytes, passphrase: string): Bytes {
  const encrypter = new Encrypter();
  encrypter.setPassphrase(passphrase);
  yield* await encrypter.encrypt(onDemand(source));
}

export class WrongPassphrase extends Error {}

export async function* decrypt(source: Bytes, passphrase: string): Bytes {
  const decrypter = new Decrypter();
  decrypter.addPassphrase(passphrase);
  yield* await decrypter.decrypt(onDemand(source)).catch((error: Error) => {
    throw error.message.startsWith('no identity matched') ? new WrongPassphrase() : error;
  });
}
