import { once } from 'node:events';
import http from 'node:http';
import { afterEach, expect, test, vi } from 'vitest';
import { limitTimeToArrive } from '#server/platform/http/time-to-arrive.ts';

const LIMIT = 120_000;
afterEach(() => void vi.useRealTimers());

test.each([
  ['a body that stalls is cut off', 'ab', false, 'ECONNRESET'],
  ['a whole body may wait for a slow answer', 'abcd', false, 200],
  ['an upload whose limit was lifted may take longer', 'ab', true, 200],
])('%s', async (_, sent, isLifted, outcome) => {
  const server = http.createServer().listen(0, '127.0.0.1');
  await once(server, 'listening');
  const { port } = server.address() as { port: number };
  const client = http.request({ host: '127.0.0.1', port, method: 'POST', headers: { 'content-length': 4 } });
  const ended = once(client, 'response').then(
    ([{ statusCode }]) => statusCode,
    ({ code }) => code,
  );
  client.write(sent);
  const [request, response] = await once(server, 'request');
  await vi.waitUntil(() => request.complete || sent.length < 4);

  vi.useFakeTimers({ toFake: ['setTimeout', 'clearTimeout'] });
  const lift = limitTimeToArrive(request, LIMIT);
  if (isLifted) lift();
  vi.advanceTimersByTime(LIMIT - 1);
  expect(request.destroyed).toBe(false);
  vi.advanceTimersByTime(1);
  vi.useRealTimers();
  response.end();
  expect(await ended).toBe(outcome);
  server.closeAllConnections();
  server.close();
});
