import fs from 'node:fs';
import Fastify from 'fastify';
import pg from 'pg';
import { expect, test } from 'vitest';
import { sendProblem } from '#server/platform/http/error-handler.ts';
import { Problem } from '#server/platform/http/problem.ts';
import { createLog } from '#server/platform/log.ts';

function logged(write: (log: ReturnType<typeof createLog>) => void) {
  let text = '';
  write(createLog('debug', { write: (line) => (text += line) }));
  return text;
}
const thrownBy = (act: () => unknown) =>
  Promise.resolve()
    .then(act)
    .catch((error) => error);

test.each<[string, () => unknown]>([
  ['broken JSON', () => JSON.parse('Quorra')],
  ['a bad address', () => new URL('Quorra')],
  ['a missing field', () => (undefined as any).Quorra],
  ['a refused mail', () => Promise.reject(Object.assign(new Error('550 <Quorra@a.ca>'), { response: 'Quorra' }))],
  ['a message that looks like a stack', () => Promise.reject(new Error('a\n    at Quorra'))],
  ['a cause', () => Promise.reject(new Error('a', { cause: new Error('Quorra') }))],
  [
    'a search that PostgreSQL cannot read',
    () => Promise.reject(Object.assign(new pg.DatabaseError('tsquery: "Quorra"', 0, 'error'), { code: '42601' })),
  ],
])('the error for %s is logged by its kind and place, without the value', async (_, act) => {
  const err = await thrownBy(act);
  const text = logged((log) => {
    log.error({ err }, 'job failed');
    log.error({ err }, err.message);
    log.error({ err });
    log.error(err);
  });
  expect(text).not.toContain('Quorra');
  for (const line of text.trim().split('\n')) expect(JSON.parse(line).err.stack.join()).toContain('log.test.ts');
});

test("a request's address is left out", () => {
  const text = logged((log) => {
    log.warn({ req: { url: '/api/a?search=Quorra' } }, 'failed');
    log.warn('Reply was already sent in the "/api/a?search=Quorra" (GET) route?');
  });
  expect(text).toContain('Reply was already sent');
  expect(text).not.toContain('Quorra');
});

test("the system's own errors keep their message, which an operator needs", async () => {
  const err = await thrownBy(() => fs.readFileSync('no-such-file'));
  expect(logged((log) => log.error({ err }, 'job failed'))).toContain("no such file or directory, open 'no-such-file'");
});

test.each([
  ['NotReady', 0],
  ['Unavailable', 1],
] as const)('a 503 %s logs %i errors', async (code, errors) => {
  const lines: string[] = [];
  const app = Fastify({ loggerInstance: createLog('error', { write: (line) => lines.push(line) }) });
  app.setErrorHandler(sendProblem).get('/', () => Promise.reject(new Problem(503, code)));
  expect((await app.inject('/')).json()).toMatchObject({ status: 503, code });
  expect(lines).toHaveLength(errors);
});
