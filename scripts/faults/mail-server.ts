import { once } from 'node:events';
import { SMTPServer } from 'smtp-server';

/** An SMTP server on loopback that counts the messages to each address, and can stop and start again. */
export class MailServer {
  readonly received = new Map<string, number>();
  readonly #port: number;
  #server: SMTPServer | undefined;

  constructor(port: number) {
    this.#port = port;
  }

  get url(): string {
    return `smtp://127.0.0.1:${this.#port}`;
  }

  async start(): Promise<void> {
    this.#server = new SMTPServer({
      authOptional: true,
      disabledCommands: ['STARTTLS'],
      disableReverseLookup: true,
      closeTimeout: 1,
      onData: (stream, { envelope }, done) =>
        void stream.resume().on('end', () => {
          for (const { address } of envelope.rcptTo) this.received.set(address, (this.received.get(address) ?? 0) + 1);
          done();
        }),
    });
    // A node that is killed resets its connection.
    this.#server.on('error', () => {});
    await once(this.#server.listen(this.#port, '127.0.0.1'), 'listening');
  }

  async stop(): Promise<void> {
    const server = this.#server;
    this.#server = undefined;
    if (server) await new Promise<void>((resolve) => server.close(resolve));
  }
}
