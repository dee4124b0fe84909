import { spawn } from 'node:child_process';
import { once } from 'node:events';
import fs from 'node:fs';
import net from 'node:net';
import path from 'node:path';
import { vi } from 'vitest';
import { temporaryFolder } from './demo-server.ts';

/** Harmless text. It is the one thing that this clamd calls malware. */
export const MARKER = 'Trialhead scanner test marker 7f3a';

/** A real clamd on loopback and on a socket file, which can be stopped and started again. */
export async function prepareClamd() {
  const folder = temporaryFolder();
  const probe = net.createServer().listen(0, '127.0.0.1');
  await once(probe, 'listening');
  const { port } = probe.address() as net.AddressInfo;
  await once(probe.close(), 'close');
  const [socket, config] = [path.join(folder, 'clamd.sock'), path.join(folder, 'clamd.conf')];
  fs.writeFileSync(path.join(folder, 'test.ndb'), `Test.Marker:0:*:${Buffer.from(MARKER).toString('hex')}\n`);
  fs.writeFileSync(
    config,
    [
      `DatabaseDirectory ${folder}`,
      `TemporaryDirectory ${folder}`,
      `LocalSocket ${socket}`,
      'TCPAddr 127.0.0.1',
      `TCPSocket ${port}`,
      'Foreground yes',
      'StreamMaxLength 2M',
      'MaxFileSize 1M',
      'AlertExceedsMax yes',
      'AlertEncrypted yes',
      '',
    ].join('\n'),
  );
  let stop = async () => {};
  return {
    tcpUrl: `tcp://127.0.0.1:${port}`,
    unixUrl: `unix://${socket}`,
    start: async () => {
      const child = spawn('clamd', ['--config-file', config], {
        env: { PATH: `${process.env.PATH}:/usr/sbin` },
        stdio: ['ignore', 'ignore', 'inherit'],
      });
      await once(child, 'spawn').catch(() =>
        Promise.reject(new Error('These tests need clamd. On Debian: apt-get install clamav-daemon')),
      );
      const exited = once(child, 'exit');
      stop = async () => {
        child.kill();
        await exited;
      };
      await vi.waitFor(() => fs.accessSync(socket), 60_000);
    },
    stop: () => stop(),
    remove: () => stop().then(() => fs.rmSync(folder, { recursive: true })),
  };
}
