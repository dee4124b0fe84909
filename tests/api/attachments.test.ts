import http from 'node:http';
import { strToU8, zipSync } from 'fflate';
import { expect, test } from 'vitest';
import { simplePdf } from '#server/demo/simple-pdf.ts';
import { createTenant } from '../support/api.ts';
import { fileForm, send, succeeded } from '../support/http.ts';
import { PNG } from '../support/sample-files.ts';
import { addPerson } from '../support/tenant.ts';

const PDF = Buffer.from(simplePdf([['Letter']]));
const DOCX = zipSync({
  '[Content_Types].xml': strToU8(
    '<Types><Override PartName="/word/document.xml" ContentType="application/vnd.openxmlformats-officedocument.wordprocessingml.document.main+xml"/></Types>',
  ),
  'word/document.xml': strToU8('<document/>'),
});
const box = (kind: string, content: string) =>
  Buffer.concat([Buffer.from([0, 0, 0, 8 + content.length]), Buffer.from(kind + content)]);
const MP4 = Buffer.concat([box('ftyp', 'isom\0\0\0\0isom'), box('moov', 'x'.repeat(20)), box('mdat', 'x'.repeat(90))]);
const oldOffice = (stream: string) =>
  Buffer.concat([Buffer.from('d0cf11e0a1b11ae1', 'hex'), Buffer.alloc(504), Buffer.from(`${stream}\0`, 'utf16le')]);

async function setUp() {
  const tenant = await createTenant();
  const { participantId } = await addPerson(tenant.recruiter);
  const record = `~/participant/${participantId}`;
  return {
    tenant,
    participantId,
    record,
    attach: (name: string, content: string | Uint8Array) =>
      tenant.recruiter.post(`${record}/attachment`, fileForm(content, name)),
    names: async (query = '') =>
      (await succeeded(tenant.monitor.get(`${record}/attachments${query}`))).content.map((file: any) => file.fileName),
    storedFiles: () => tenant.sql('select name from files where org_id = current_org()'),
  };
}

test('a new version keeps the old, a stale one is refused, deleting hides, and every read is on record', async () => {
  const { tenant, participantId, record, attach, names, storedFiles } = await setUp();
  const { recruiter, monitor } = tenant;
  const first = await succeeded(attach('Résumé.txt', 'one'));
  expect(first).toMatchObject({
    fileName: 'Résumé.txt',
    version: 1,
    size: 3,
    addedBy: 'Test recruiter',
    malwareScanResult: 'Not scanned',
  });
  const path = `${record}/attachment/${first.attachmentId}`;
  const update = (text: string, staff = recruiter) =>
    staff.patch(path, fileForm(text, 'Summary.txt', { version: '1' }));
  expect((await update('two', monitor)).status).toBe(403);
  const race = await Promise.all([update('two'), update('two')]);
  expect(race.map(({ body }) => body.code ?? body.data.version).sort((a, b) => `${a}`.localeCompare(b))).toEqual([
    2,
    'AttachmentChanged',
  ]);

  const read = async (query: string) => (await send((await succeeded(monitor.get(`${path}/sas${query}`))).url)).text;
  expect([await read(''), await read('?version=1&purpose=view')]).toEqual(['two', 'one']);
  const report = await succeeded(tenant.admin.get(`~/activity/history?participantId=${participantId}&size=50`));
  expect(
    report.content
      .filter((entry: any) => entry.userUuid === monitor.userId)
      .map((entry: any) => [entry.action, entry.recordType]),
  ).toEqual([
    ['view', 'attachments'],
    ['export', 'attachments'],
    ['refused', null],
  ]);

  await succeeded(recruiter.delete(path));
  expect(await names()).toEqual([]);
  expect((await monitor.get(`${path}/sas`)).status).toBe(404);
  expect(await storedFiles()).toHaveLength(2);
});

test('the list is newest first, ten to a page, and holds only this owner’s files', async () => {
  const { tenant, record, attach, names } = await setUp();
  for (const letter of 'aBcdefghijk') await succeeded(attach(`${letter}.txt`, letter));
  const study = `~/study/${tenant.studyId}/attachment`;
  const protocol = await succeeded(tenant.coordinator.post(study, fileForm(PDF, 'Protocol.pdf')));
  expect((await tenant.monitor.get(`${record}/attachments`)).data).toMatchObject({ totalElements: 11, size: 10 });
  expect(await names('?page=1')).toEqual(['a.txt']);
  expect(await names('?sort=fileName&size=3')).toEqual(['a.txt', 'B.txt', 'c.txt']);
  expect((await tenant.monitor.get(`${study}/${protocol.attachmentId}/sas`)).status).toBe(200);
  expect((await tenant.monitor.get(`${record}/attachment/${protocol.attachmentId}/sas`)).status).toBe(404);
  const personal = await succeeded(attach('Personal.txt', 'x'));
  expect((await tenant.monitor.get(`${study}/${personal.attachmentId}/sas`)).status).toBe(404);
});

test('a type is read from the content, as people really save it', async () => {
  const { attach } = await setUp();
  const files: [string, string | Uint8Array, string][] = [
    ['SCAN.PDF', Buffer.concat([Buffer.from('\r\n'), PDF, Buffer.alloc(40)]), 'application/pdf'],
    ['Letter.docx', DOCX, 'application/vnd.openxmlformats-officedocument.wordprocessingml.document'],
    ['Locked.xlsx', oldOffice('EncryptedPackage'), 'application/vnd.openxmlformats-officedocument.spreadsheetml.sheet'],
    ['Old.doc', oldOffice('WordDocument'), 'application/msword'],
    ['Old.xls', oldOffice('Workbook'), 'application/vnd.ms-excel'],
    ['From the chart.doc', '{\\rtf1 Hello}', 'application/rtf'],
    ['Vitals.csv', 'BMI,weight\n24,70\n', 'text/csv'],
    ['Notepad.txt', Buffer.from('\uFEFFÉté\r\n', 'utf16le'), 'text/plain'],
    ['Windows.txt', Buffer.from('Été\r\n\x1a', 'latin1'), 'text/plain'],
    ['Terminal.txt', '\x1b[31mHigh\x1b[0m\0 result\n', 'text/plain'],
    ['Really a png.jpg', PNG, 'image/png'],
    ['Gait.mp4', MP4, 'video/mp4'],
  ];
  for (const [name, content, type] of files)
    expect([name, (await attach(name, content)).data?.contentType]).toEqual([name, type]);
});

test('a bad file gets a clear refusal and leaves nothing behind', async () => {
  const { tenant, record, attach, names, storedFiles } = await setUp();
  const files: [string, string | Uint8Array, object][] = [
    ['Empty.pdf', '', { code: 'UploadEmpty' }],
    ['Photo.pdf', PNG, { code: 'FileEndingWrong', params: { cleaned: 'Photo.png' } }],
    ['Notes.pdf', 'Just text', { code: 'FileEndingWrong', params: { cleaned: 'Notes.txt' } }],
    ['Scan 12.05', PDF, { code: 'FileEndingWrong', params: { cleaned: 'Scan 12.05.pdf' } }],
    ['Consent (1).pdf', PDF, { code: 'FileNameInvalid', params: { characters: '( )', cleaned: 'Consent 1.pdf' } }],
    [
      'Program.pdf',
      Buffer.concat([Buffer.from('MZ'), Buffer.alloc(200, 1), PDF]),
      { status: 415, code: 'FileTypeNotSupported' },
    ],
    ['Installer.doc', oldOffice('Other'), { code: 'FileTypeNotSupported' }],
    ['Binary.txt', Buffer.from(Array.from({ length: 256 }, (_, byte) => byte)), { code: 'FileTypeNotSupported' }],
    ['Page.html', '<p>Hello</p>', { code: 'FileTypeNotSupported' }],
    ['Archive.docx', zipSync({ 'a.txt': strToU8('a') }), { code: 'FileTypeNotSupported' }],
    ...Object.entries({ pdf: PDF, docx: DOCX, png: PNG, mp4: MP4 }).map(
      ([ending, whole]): [string, Uint8Array, object] => [
        `Cut.${ending}`,
        whole.subarray(0, -25),
        { code: 'FileDamaged' },
      ],
    ),
  ];
  for (const [name, content, problem] of files)
    expect({ name, ...(await attach(name, content)).body }).toMatchObject({ name, ...problem });

  const startUpload = (length: number) => {
    const request = http.request(`${tenant.url}/api${record.replace('~', `/org/${tenant.orgId}`)}/attachment`, {
      method: 'POST',
      headers: {
        authorization: `Bearer ${tenant.recruiter.token}`,
        'content-type': 'multipart/form-data; boundary=b',
        'content-length': length,
      },
    });
    const status = new Promise((resolve) =>
      request.on('response', ({ statusCode }) => resolve(statusCode)).on('error', resolve),
    );
    const sent = new Promise((resolve) =>
      request.write('--b\r\ncontent-disposition: form-data; name="file"; filename="Half.txt"\r\n\r\nHalf', resolve),
    );
    return { request, status, sent };
  };
  const oversized = startUpload(102 * 1024 * 1024);
  expect(await oversized.status).toBe(413);
  oversized.request.destroy();
  const interrupted = startUpload(5000);
  await interrupted.sent;
  interrupted.request.destroy();
  expect([await names(), await storedFiles()]).toEqual([[], []]);
});

test('a locked profile’s files and comments are refused', async () => {
  const { tenant, record, attach } = await setUp();
  const { admin } = tenant;
  const path = `${record}/attachment/${(await succeeded(attach('Letter.pdf', PDF))).attachmentId}`;
  const form = () => fileForm(PDF, 'Letter.pdf', { version: '1', commentText: 'Hello' });
  const [{ url }] = (await succeeded(admin.post(`${record}/comment`, form()))).attachments;
  await succeeded(admin.patch(record, { version: 1, restrictedProfile: true }));
  const replies = await Promise.all([
    ...[`${record}/attachments`, `${path}/sas`, `${record}/comments`, `${url}/sas`].map(admin.get),
    admin.post(`${record}/attachment`, form()),
    admin.post(`${record}/comment`, form()),
    admin.patch(path, form()),
    admin.delete(path),
  ]);
  expect(new Set(replies.map(({ body }) => body.code))).toEqual(new Set(['ProfileLocked']));
});
