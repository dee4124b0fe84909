import fs from 'node:fs';
import http from 'node:http';
import path from 'node:path';
import { createHash } from 'node:crypto';
import { afterAll, beforeAll, describe, expect, test } from 'vitest';
import { simplePdf } from '#server/demo/simple-pdf.ts';
import { createTenant } from '../support/api.ts';
import { fileForm, succeeded } from '../support/http.ts';
import { PNG } from '../support/sample-files.ts';
import { createTenantOn, type Tenant } from '../support/tenant.ts';
import { startTestServer } from '../support/test-server.ts';

const PDF = Buffer.from(simplePdf([['Letter']]));
const MEGABYTE = 1024 * 1024;
const RESOURCES = '~/resource-library';
const query = (values: Record<string, string>) => `?${new URLSearchParams(values)}`;

function resourcesOf({ admin }: Tenant) {
  return {
    folder: (folderName: string, at = '/') => admin.post(`${RESOURCES}/folder`, { path: at, folderName }),
    upload: (name: string, content: string | Uint8Array = PDF, at = '/Plans') =>
      admin.post(`${RESOURCES}/files${query({ path: at })}`, fileForm(content, name)),
    names: async (values: Record<string, string>, client = admin) =>
      (await succeeded(client.get(`${RESOURCES}/files${query(values)}`))).content.map(({ name }: any) => name),
  };
}

async function setUp() {
  const tenant = await createTenant();
  const library = resourcesOf(tenant);
  await succeeded(library.folder('Plans'));
  return { tenant, admin: tenant.admin, ...library };
}

test('a folder lists by rank, searches at any depth, and adds up its sizes', async () => {
  const { tenant, admin, folder, upload, names } = await setUp();
  await succeeded(folder('Zed', '/Plans'));
  await succeeded(upload('A note.txt', 'abc'));
  await succeeded(upload('Map.png', PNG));
  const plan = await succeeded(upload('Plan.pdf'));
  await succeeded(upload('Résumé.txt', 'abcde', '/Plans/Zed'));
  await succeeded(admin.post(`${RESOURCES}/link`, { path: '/Plans', name: 'A site', linkURL: 'https://example.org' }));
  expect(await names({ path: '/Plans', sort: 'rank' })).toEqual(['Zed', 'Plan.pdf', 'Map.png', 'A note.txt', 'A site']);
  expect(await names({ path: '/Plans', sort: 'name,desc', size: '2' })).toEqual(['Zed', 'Plan.pdf']);
  expect(await names({ filter: 'RESUME' })).toEqual(['Résumé.txt']);
  const { content, storage } = await succeeded(admin.get(`${RESOURCES}/files?structured=true&sort=rank`));
  const size = 8 + PNG.length + PDF.length;
  expect(storage).toEqual({ files: 4, latest: size, withVersions: size });
  expect(content).toMatchObject([{ folderName: 'Plans', directory: true, fullPath: '/Plans', size }]);
  expect(content[0].files[0].files).toMatchObject([{ path: '/Plans/Zed', attachmentType: 'FILE', size: 5 }]);
  expect(Buffer.from(await (await fetch(content[0].files[2].thumbnailUrl)).arrayBuffer())).toEqual(Buffer.from(PNG));

  await succeeded(tenant.monitor.put(`${RESOURCES}/files/${plan.id}/favourite`, { isFavourite: true }));
  expect(await names({ favourites: 'true' }, tenant.monitor)).toEqual(['Plan.pdf']);
  expect(await names({ favourites: 'true' })).toEqual([]);
  expect((await succeeded(admin.get('~/document-library/files'))).totalElements).toBe(0);
});

test('bad names, types and places are refused by name, and two people cannot take one name', async () => {
  const { admin, folder, upload, names } = await setUp();
  const rename = (kind: string, at: string, renameTo: string) =>
    admin.patch(`${RESOURCES}/${kind}/rename${query({ path: at, renameTo })}`);
  const racing = await Promise.all([upload('Plan.pdf'), upload('plan.pdf')]);
  expect(racing.map(({ status }) => status).sort()).toEqual([201, 409]);
  const refusals: [Promise<any>, string, object?][] = [
    [upload('Plan.pdf'), 'FileNameTaken', { cleaned: 'Plan-1.pdf' }],
    [folder('PLANS'), 'FolderNameTaken', { cleaned: 'PLANS-1' }],
    [folder(' '), 'FolderNameRequired'],
    [folder('a/b'), 'LibraryNameInvalid', { characters: '/' }],
    [folder('..'), 'LibraryNameOnlyDots'],
    [folder('New', ''), 'ParentRequired'],
    [folder('New', '/Gone'), 'FolderNotFound'],
    [upload('../Plan.pdf'), 'FileNameInvalid', { characters: '/' }],
    [upload('Top.pdf', PDF, '/'), 'RootProhibited'],
    [upload('Half.pdf', PDF.subarray(0, 200)), 'FileDamaged'],
    [upload('Empty.txt', ''), 'UploadEmpty'],
    [upload('Page.html', '<script>1</script>'), 'WebPageNotStored'],
    [upload('Logo.svg', '<svg xmlns="http://www.w3.org/2000/svg"><script>1</script></svg>'), 'SvgHasScript'],
    [rename('files', '/Plans/Plan.pdf', 'Plan.exe'), 'FileEndingKept'],
    [rename('folder', '/', 'Top'), 'RootCannotChange'],
    [admin.request('DELETE', `${RESOURCES}/folder?path=/`), 'RootCannotChange'],
    [admin.post(`${RESOURCES}/link`, { path: '/Plans', name: 'x', linkURL: 'javascript:1' }), 'InvalidInput'],
  ];
  for (const [call, code, params] of refusals)
    expect((await call).body).toMatchObject({ code, ...(params && { params }) });
  expect(await names({ path: '/Plans' })).toHaveLength(1);
});

test('versions are kept, edits merge, and a deleted folder takes its contents and frees its name', async () => {
  const { tenant, admin, folder, upload, names } = await setUp();
  const { id } = await succeeded(upload('Note.txt', 'one'));
  const item = `${RESOURCES}/files/${id}`;
  const addVersion = () => admin.patch(item, fileForm('second', 'Other.txt', { version: '1' }));
  expect(await succeeded(addVersion())).toMatchObject({ name: 'Note.txt', version: 2, size: 6 });
  expect((await addVersion()).body.code).toBe('AttachmentChanged');
  const { url } = await succeeded(tenant.monitor.get(`${item}/sas?version=1`));
  expect(await (await fetch(url)).text()).toBe('one');
  expect((await succeeded(admin.get(`${RESOURCES}/files`))).storage).toEqual({ files: 1, latest: 6, withVersions: 9 });

  await succeeded(admin.patch(`${item}/details`, { revision: 2, name: 'Memo.txt' }));
  await succeeded(admin.patch(`${item}/details`, { revision: 2, description: 'Read first' }));
  expect((await admin.patch(`${item}/details`, { revision: 2, name: 'Late.txt' })).body.code).toBe('EditConflict');
  await succeeded(admin.patch(`${RESOURCES}/folder/rename?path=/Plans&renameTo=Drafts`));
  expect(await succeeded(admin.get(item))).toMatchObject({ fullPath: '/Drafts/Memo.txt', description: 'Read first' });

  await succeeded(admin.request('DELETE', `${RESOURCES}/folder?path=/Drafts`));
  expect((await admin.get(`${item}/sas`)).status).toBe(404);
  await succeeded(folder('Drafts'));
  expect(await names({})).toEqual([]);
});

test('a malicious file is hidden from readers, and editors can only replace or delete it', async () => {
  const { tenant, admin, upload, names } = await setUp();
  const { id, fileId } = await succeeded(upload('Map.png', PNG));
  await tenant.sql("update files set malware_scan_result = 'Malicious' where id = $1", fileId);
  expect(await names({}, tenant.monitor)).toEqual([]);
  expect(await succeeded(admin.get('~/dashboard/attachments/recent'))).toEqual([]);
  const { content } = await succeeded(admin.get(`${RESOURCES}/files?structured=true`));
  expect(content[0]).toMatchObject({ alertCount: 1, files: [{ malwareScanResult: 'Malicious' }] });
  expect(content[0].files[0].thumbnailUrl).toBeUndefined();
  expect((await admin.get(`${RESOURCES}/files/${id}/sas`)).body.code).toBe('FileMalicious');
  expect((await admin.patch(`${RESOURCES}/files/rename?path=/Plans/Map.png&renameTo=Safe.png`)).status).toBe(403);
  await succeeded(admin.request('DELETE', `${RESOURCES}/files/delete?path=/Plans/Map.png`));
});

test('a study takes attachments that name no folder, and recent ones are those of the last 120 days', async () => {
  const tenant = await createTenant();
  const study = `~/study/${tenant.studyId}`;
  const attach = () => succeeded(tenant.coordinator.post(`${study}/attachment`, fileForm(PDF, 'Protocol.pdf')));
  const [old, fresh] = [await attach(), await attach()];
  expect(fresh).toMatchObject({ attachmentId: fresh.id, fileName: 'Protocol.pdf', name: 'Protocol-1.pdf', version: 1 });
  await tenant.sql("update files set created_at = now() - interval '121 days' where id = $1", old.fileId);
  const recent = async (days = '') =>
    (await succeeded(tenant.monitor.get(`${study}/attachments/recent${days}`))).map(({ id }: any) => id);
  expect(await recent()).toEqual([fresh.id]);
  expect(await recent('?days=122')).toEqual([fresh.id, old.id]);
  expect((await tenant.monitor.request('DELETE', `${study}/attachment/${old.id}`)).status).toBe(403);
});

describe('a streamed upload', () => {
  let own: Awaited<ReturnType<typeof startTestServer>>;
  let tenant: Tenant;
  beforeAll(async () => {
    own = await startTestServer();
    tenant = await createTenantOn(own.address);
    await succeeded(resourcesOf(tenant).folder('Plans'));
  }, 90_000);
  afterAll(() => own.stop());

  const onDisk = () => {
    const folder = path.join(own.dataDir, 'files');
    return fs.existsSync(folder)
      ? fs.readdirSync(folder, { recursive: true, withFileTypes: true }).filter((entry) => entry.isFile()).length
      : 0;
  };
  const begin = (length: number) => {
    const request = http.request(`${own.address.url}/api/org/${tenant.orgId}/resource-library/files?path=/Plans`, {
      method: 'POST',
      headers: {
        authorization: `Bearer ${tenant.admin.token}`,
        'content-type': 'multipart/form-data; boundary=edge',
        'content-length': length,
      },
    });
    request.on('error', () => {});
    request.write(
      `--edge\r\ncontent-disposition: form-data; name="file"; filename="Long.txt"\r\n\r\n${'x'.repeat(100_000)}`,
    );
    return request;
  };

  test('leaves nothing when it is cut off, too large or refused', async () => {
    const cut = begin(MEGABYTE);
    await expect.poll(onDisk, { timeout: 10_000 }).toBe(1);
    cut.destroy();
    await expect.poll(onDisk, { timeout: 10_000 }).toBe(0);
    const huge = begin(502 * MEGABYTE);
    expect(await new Promise((answered) => huge.on('response', ({ statusCode }) => answered(statusCode)))).toBe(413);
    huge.destroy();
    const halved = Buffer.concat([Buffer.from('%PDF-1.7\n'), Buffer.alloc(9 * MEGABYTE, 1)]);
    expect((await resourcesOf(tenant).upload('Half.pdf', halved)).body.code).toBe('FileDamaged');
    expect(onDisk()).toBe(0);
  });

  test('is stored whole when it is large, and once when it is repeated', async () => {
    const large = Buffer.concat([PDF.subarray(0, 9), Buffer.alloc(9 * MEGABYTE, 'abcdefg'), PDF.subarray(9)]);
    const { id, ...stored } = await succeeded(resourcesOf(tenant).upload('Large.pdf', large));
    expect(stored).toMatchObject({ size: large.length, contentType: 'application/pdf' });
    const { url } = await succeeded(tenant.admin.get(`${RESOURCES}/files/${id}/sas`));
    expect(Buffer.from(await (await fetch(url)).arrayBuffer()).equals(large)).toBe(true);
    expect(await tenant.sql('select sha256 from files')).toEqual([
      { sha256: createHash('sha256').update(large).digest('hex') },
    ]);
    const repeat = () =>
      fetch(`${own.address.url}/api/org/${tenant.orgId}/resource-library/files?path=/Plans`, {
        method: 'POST',
        headers: { authorization: `Bearer ${tenant.admin.token}`, 'idempotency-key': 'same' },
        body: fileForm(PDF, 'Once.pdf'),
      }).then(({ status }) => status);
    expect([await repeat(), await repeat(), onDisk()]).toEqual([201, 201, 2]);
  });
});
