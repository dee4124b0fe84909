import { expect, test } from 'vitest';
import { createTenant } from '../support/api.ts';
import { fileForm, succeeded } from '../support/http.ts';
import { NCT } from '../support/outside-services.ts';
import { REGISTRY_RECORD } from '../support/sample-files.ts';

test('a record is read by its id however that is typed, through an alias, or from a file', async () => {
  const { admin } = await createTenant();
  const record = await succeeded(admin.get('~/registry/studies/nct1'));
  expect(record).toMatchObject({ trialID: NCT.known, minimumAge: 0.5, exclusionCriteria: ['Cystic fibrosis'] });
  expect((await admin.get(`~/registry/studies/${NCT.alias}`)).data).toEqual(record);
  expect((await admin.post('~/registry/studies', fileForm(JSON.stringify(REGISTRY_RECORD), 'a.json'))).data).toEqual(
    record,
  );
});

test.concurrent.each([
  ['NCT09999999', 404, 'Cannot find the study with NCTId NCT09999999'],
  ['12345', 400, 'An NCT id is “NCT” and eight digits'],
  [NCT.broken, 502, 'could not be reached'],
  [NCT.html, 502, 'could not be reached'],
  [NCT.elsewhere, 502, 'could not be reached'],
  [NCT.silent, 504, 'did not answer within 4 seconds'],
])('%s is answered with %d and its cause', async (id, status, message) => {
  const { admin } = await createTenant();
  const [reply, meanwhile] = await Promise.all([admin.get(`~/registry/studies/${id}`), admin.get('~')]);
  expect([reply.status, reply.body.detail, meanwhile.status]).toEqual([status, expect.stringContaining(message), 200]);
});

test('without a language model the rewrite is by rules, says so, and stores nothing', async () => {
  const { admin, studyId } = await createTenant();
  const rewrite = () => admin.get(`~/study/${studyId}/ai/llm/study-description/translate`);
  expect((await rewrite()).body).toMatchObject({ status: 409, code: 'DescriptionTooShort' });
  const description = REGISTRY_RECORD.protocolSection.descriptionModule.detailedDescription;
  await succeeded(admin.patch(`~/study/${studyId}`, { version: 1, description }));
  const { data } = await rewrite();
  expect(data).toMatchObject({ source: 'rules', text: expect.stringContaining('About 80 people will take part.') });
  expect(data.gradeAfter).toBeLessThan(data.gradeBefore - 3);
  expect((await admin.get(`~/study/${studyId}`)).data.version).toBe(2);
});
