import { expect, test } from 'vitest';
import { createTenant, server } from '../support/api.ts';
import { fileForm, send, succeeded } from '../support/http.ts';
import { PNG } from '../support/sample-files.ts';

const svg = (inside: string, attributes = '') =>
  `<svg xmlns="http://www.w3.org/2000/svg" ${attributes}>${inside}</svg>`;
const MP4 = Buffer.concat([Buffer.from([0, 0, 0, 24]), Buffer.from('ftypmp42'), Buffer.alloc(100, 1)]);

test('an image is known by its content, and comes back whole and inert', async () => {
  const { admin } = await createTenant();
  const stored = await succeeded(admin.post('~/file', fileForm(PNG, 'logo été.html')));
  expect(stored).toMatchObject({ filename: 'logo été.html', contentType: 'image/png', size: PNG.length });
  const response = await fetch(server.url + stored.url);
  expect(Buffer.from(await response.arrayBuffer())).toEqual(PNG);
  expect(Object.fromEntries(response.headers)).toMatchObject({
    'content-type': 'image/png',
    'x-content-type-options': 'nosniff',
    'content-security-policy': expect.stringMatching(/^sandbox; default-src 'none'/),
  });
});

test.each([
  ['plain', svg('<rect width="1" height="1"/>')],
  [
    'with a prologue',
    `\uFEFF<?xml version="1.0"?>\n<!-- <b> -->\n<!DOCTYPE svg PUBLIC "a" "b">\n${svg('<text>click on me = fine</text>')}`,
  ],
  ['in UTF-16', Buffer.from(`\uFEFF${svg('')}`, 'utf16le')],
])('an SVG is accepted %s', async (_, content) => {
  const { admin } = await createTenant();
  expect((await admin.post('~/file', fileForm(content, 'logo.svg'))).data?.contentType).toBe('image/svg+xml');
});

test('a wrong file is refused with its cause, and leaves nothing', async () => {
  const { admin, sql } = await createTenant();
  const refusals: [string | Buffer, string, object?][] = [
    ['', 'UploadEmpty'],
    ['just text', 'FileNotImage'],
    ['<html><svg></svg></html>', 'FileNotImage'],
    ['%PDF-1.4\n', 'FileNotImage'],
    [MP4, 'FileNotImage', { kind: 'image' }],
    [PNG, 'FileNotVideo', { kind: 'video' }],
    [Buffer.concat([PNG, Buffer.alloc(5 * 1024 * 1024)]), 'FileTooLarge'],
    [svg('<script>1</script>'), 'SvgHasScript'],
    [svg('<s:SCRIPT/>'), 'SvgHasScript'],
    [svg('', 'id=">" onload="1"'), 'SvgHasScript'],
    [svg('<a href="&#106;ava&#x0A;script:1"/>'), 'SvgHasScript'],
    [svg('<set attributeName="onclick" to="1"/>'), 'SvgHasScript'],
  ];
  for (const [content, code, fields] of refusals)
    expect(
      (await admin.post('~/file', fileForm(content, 'logo.png', { ...fields }))).body.code,
      String(content).slice(0, 90),
    ).toBe(code);
  expect(await sql('select from files where org_id = current_org()')).toEqual([]);
});

const JPEG_THUMBNAIL = 'ffe1000affd8ffda0002ffd9';

test.each([
  ['PNG', PNG],
  ['JPEG', Buffer.from(`ffd8${JPEG_THUMBNAIL}ffda0008010100003f00${'55'.repeat(40)}ffd9`, 'hex')],
  ['GIF', Buffer.from('R0lGODlhAQABAIAAAAAAAP///yH5BAEAAAAALAAAAAABAAEAAAIBRAA7', 'base64')],
  ['WebP', Buffer.from('UklGRhoAAABXRUJQVlA4TA0AAAAvAAAAEAcQERGIiP4HAA==', 'base64')],
])('a %s that was cut short is refused, and one with padding is not', async (_, whole) => {
  const { admin } = await createTenant();
  const codeOf = async (bytes: Buffer) => (await admin.post('~/file', fileForm(bytes, 'logo'))).body.code;
  expect(await codeOf(whole.subarray(0, -4))).toBe('FileDamaged');
  expect(await codeOf(whole)).toBeUndefined();
  expect(await codeOf(Buffer.concat([whole, Buffer.alloc(16)]))).toBeUndefined();
});

test('a player can ask for part of a video', async () => {
  const { admin } = await createTenant();
  const { url } = await succeeded(admin.post('~/file', fileForm(MP4, 'film.mp4')));
  const part = await send(server.url + url, 'GET', undefined, { range: 'bytes=4-11' });
  expect([part.status, part.text, part.headers.get('content-range')]).toEqual([
    206,
    'ftypmp42',
    `bytes 4-11/${MP4.length}`,
  ]);
});

test('a signed link works for its own file and time alone', async () => {
  const { admin } = await createTenant();
  const [one, other] = await Promise.all([1, 2].map(() => succeeded(admin.post('~/file', fileForm(PNG, 'é (1).png')))));
  const { url, expiresAt } = await succeeded(admin.get(`~/file/${one.fileId}/sas`));
  expect(Date.parse(expiresAt) - Date.now()).toBeLessThanOrEqual(300_000);
  expect((await send(url)).headers.get('content-disposition')).toBe(
    `attachment; filename="___1_.png"; filename*=UTF-8''%C3%A9%20%281%29.png`,
  );
  for (const altered of [url.replace(one.fileId, other.fileId), url.replace('expires=', 'expires=9'), `${url}é`])
    expect((await send(altered)).body).toMatchObject({ status: 403, code: 'FileLinkInvalid' });
});
