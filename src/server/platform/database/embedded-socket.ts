import { Duplex } from 'node:stream';
import type { EmbeddedEngine } from './embedded-engine.ts';

const SYNC = 'S'.charCodeAt(0);
const QUERY = 'Q'.charCodeAt(0);
const TERMINATE = 'X'.charCodeAt(0);
const AUTHENTICATED_AND_READY = Buffer.from('R\0\0\0\x08\0\0\0\0Z\0\0\0\x05I', 'latin1');

function simpleQuery(text: string): Buffer {
  const message = Buffer.from(`Q\0\0\0\0${text}\0`);
  message.writeInt32BE(message.length - 1, 1);
  return message;
}

/**
 * Stands in for the TCP socket of a `pg` client, so that both databases go through one driver with the same type
 * parsers, parameters and errors. `pg` writes one whole protocol message at a time.
 */
export class EmbeddedSocket extends Duplex {
  readonly #engine: EmbeddedEngine;
  #started = false;
  #batch: Buffer[] = [];

  constructor(engine: EmbeddedEngine) {
    super();
    this.#engine = engine;
    engine.onStopped = (cause) => this.destroy(cause);
  }

  connect(): void {
    // The engine has one session, which outlives connections: clear what an earlier one left in it.
    const clearSession = Buffer.concat([simpleQuery('rollback'), simpleQuery('discard all')]);
    this.#engine.exchange(clearSession).then(
      () => this.emit('connect'),
      (error: Error) => this.destroy(error),
    );
  }

  setNoDelay(): void {}
  ref(): void {}
  unref(): void {}
  override _read(): void {}

  override _write(message: Buffer, _encoding: string, done: () => void): void {
    const [type] = message;
    if (!this.#started) {
      this.#started = true;
      this.push(AUTHENTICATED_AND_READY);
    } else if (type !== TERMINATE) {
      this.#batch.push(message);
      if (type === SYNC || type === QUERY) this.#sendBatch();
    }
    done();
  }

  override _final(done: () => void): void {
    done();
    this.destroy();
  }

  #sendBatch(): void {
    // Copied out of Node's shared buffer pool, or the whole pool would be cloned to the worker.
    this.#engine.exchange(new Uint8Array(Buffer.concat(this.#batch.splice(0)))).then(
      (reply) => this.push(Buffer.from(reply.buffer, reply.byteOffset, reply.byteLength)),
      (error: Error) => this.destroy(error),
    );
  }
}
