import { setTimeout as delay } from 'node:timers/promises';
import { control } from './tenant.ts';
import type { ServerAddress } from './test-server.ts';

const WAIT_MS = 20_000;

/** Waits for the next message that the test server's SMTP server receives for `address`. `link` is its first link. */
export async function nextMailTo(server: ServerAddress, address: string) {
  for (const deadline = Date.now() + WAIT_MS; Date.now() < deadline; await delay(50)) {
    const mail = await control(server, '/mail', { address });
    if (mail) return { ...mail, link: /https?:\/\/\S+/.exec(mail.text)?.[0] as string };
  }
  throw new Error(`No mail came for ${address}.`);
}
