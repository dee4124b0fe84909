import { expect, test } from 'vitest';
import { createTenant } from '../support/api.ts';
import { INTAKE } from '../support/dictionary.ts';
import { fileForm, succeeded } from '../support/http.ts';

test('a dry run stores nothing, and an import adds a draft for each instrument, once', async () => {
  const { admin, studyId } = await createTenant();
  const listed = async () => (await succeeded(admin.get(`~/forms?studyId=${studyId}`))).content;
  const send = (query = '', headers = {}) =>
    admin.post(`~/forms/import?studyId=${studyId}${query}`, fileForm(INTAKE), headers);

  const preview = await succeeded(send('&dryRun=true'));
  expect(preview.forms).toMatchObject([
    { name: 'Intake', formId: null },
    { name: 'Follow up', formId: null },
  ]);
  expect(preview.warnings).toMatchObject([
    { field: 'quit', message: expect.stringMatching(/always shown.*\[event-name\] has no counterpart/) },
  ]);
  expect((await send('&dryrun=true')).status).toBe(400);
  expect(await listed()).toEqual([]);

  const key = { 'idempotency-key': 'one-import-of-intake' };
  const { forms } = await succeeded(send('', key));
  await succeeded(send('', key));
  expect(await listed()).toMatchObject([
    { name: 'Follow up', state: 'draft' },
    { name: 'Intake', questionCount: 2 },
  ]);
  expect((await succeeded(admin.get(`~/form/${forms[0].formId}`))).json).toEqual(preview.forms[0].json);
});

test('a file that cannot be read is refused with its line', async () => {
  const { admin } = await createTenant();
  const { body } = await admin.post('~/forms/import', fileForm('{\n"pages": []\n"title": "x"}', 'form.json'));
  expect(body).toMatchObject({ status: 422, detail: expect.stringContaining('line 3') });
});
