import { once } from 'node:events';
import type { AddressInfo } from 'node:net';
import { buffer } from 'node:stream/consumers';
import { simpleParser } from 'mailparser';
import { SMTPServer } from 'smtp-server';

/** A real SMTP server on loopback. It turns away `later-…` once with a 451, and `unknown-…` always with a 550. */
export async function startSmtpServer() {
  const received: { to: string[]; from?: string; subject?: string; text?: string; html: unknown }[] = [];
  const deferred = new Set<string>();
  const refusal = (responseCode: number, text: string) => Object.assign(new Error(text), { responseCode });
  const server = new SMTPServer({
    authOptional: true,
    disabledCommands: ['STARTTLS'],
    disableReverseLookup: true,
    onRcptTo: ({ address }, _, done) => {
      if (address.startsWith('unknown-')) return done(refusal(550, 'No such mailbox'));
      if (!address.startsWith('later-') || deferred.has(address)) return done();
      deferred.add(address);
      return done(refusal(451, 'Try again later'));
    },
    onData: (stream, { envelope }, done) =>
      void buffer(stream)
        .then((bytes) => simpleParser(bytes))
        .then(({ from, subject, text, html }) => {
          received.push({ to: envelope.rcptTo.map(({ address }) => address), from: from?.text, subject, text, html });
          done();
        }),
  });
  await once(server.listen(0, '127.0.0.1'), 'listening');
  return {
    url: `smtp://127.0.0.1:${(server.server.address() as AddressInfo).port}`,
    stop: () => server.close(),
    /** Removes and gives the oldest message to an address. */
    take: (address: string) => {
      const index = received.findIndex(({ to }) => to.includes(address));
      return index < 0 ? null : received.splice(index, 1)[0];
    },
  };
}
