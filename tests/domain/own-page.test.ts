import fc from 'fast-check';
import { expect, test } from 'vitest';
import { ownPage, withRedirect } from '#domain/session/own-page.ts';

const ORIGIN = 'https://trials.example';

test.each([
  ['/participants?page=2#top', '/participants?page=2#top'],
  ['/crm/participants', '/participants'],
  ['https://trials.example/crm/version', '/version'],
  ['/crm', '/'],
  ['/logbook', '/logbook'],
])('%s is our page %s', (address, page) => {
  expect(ownPage(address, ORIGIN)).toBe(page);
});

test.each([
  null,
  '',
  'participants',
  'https://other.example/crm',
  'https://trials.example.other.example/',
  'https://trials.example@other.example/',
  'http://trials.example/crm',
  '//other.example',
  '/\\other.example',
  '/\t/other.example',
  '/crm//other.example',
  'javascript:void(0)',
  'https://',
  '/logout',
  '/crm/LOGIN/success',
  '/x/../logout',
])('%j is refused', (address) => {
  expect(ownPage(address, ORIGIN)).toBeUndefined();
});

const PIECES = ['/', '//', '\\', '..', '%2e%2e', '%2f', '.', '\t', '\n', ' ', '@', ':', '?', '#', '~', 'crm', 'logout'];
const addresses = fc
  .array(fc.oneof({ weight: 5, arbitrary: fc.constantFrom(...PIECES, 'https:', ORIGIN, 'other.example') }, fc.string()))
  .chain((pieces) => fc.constantFrom('', '/', '/crm/', ORIGIN).map((start) => start + pieces.join('')));

test('whatever is accepted stays on our origin, under /crm, and survives being passed along', () => {
  let accepted = 0;
  const staysHome = fc.property(addresses, (address) => {
    const page = ownPage(address, ORIGIN);
    if (page === undefined) return;
    accepted += 1;
    expect(new URL(page, ORIGIN).origin).toBe(ORIGIN);
    expect(new URL(`/crm${page}`, ORIGIN).href).toMatch(/^https:\/\/trials\.example\/crm\/(?!log(in|out)($|[/?#]))/);
    expect(new URL(withRedirect('/login', page), ORIGIN).searchParams.get('redirectUrl') ?? '/').toBe(page);
  });
  fc.assert(staysHome, { seed: 1, numRuns: 5000 });
  expect(accepted).toBeGreaterThan(1000);
});
