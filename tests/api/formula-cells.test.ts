import fs from 'node:fs';
import { parse } from 'csv-parse/sync';
import { expect, test } from 'vitest';
import { createTenant } from '../support/api.ts';
import { fileForm, succeeded } from '../support/http.ts';
import { addPerson } from '../support/tenant.ts';

const FORMULAS = ['=1+1', '+1 dose', '-2 tablets', '@home', '="007"', "'=kept", '=SUM(A1,"b")'];
const formulasIn = (csv: string) =>
  parse(csv, { bom: true })
    .flat()
    .filter((cell) => /^[=+\-@]/.test(cell));

test('participants are exported as text, and imported back unchanged', async () => {
  const [{ admin }, other] = await Promise.all([createTenant(), createTenant()]);
  for (const [index, allergies] of FORMULAS.entries())
    await addPerson(admin, { firstName: 'ABCDEFG'[index], allergies, streetAddress: allergies });
  const { text } = await admin.post('~/participants/export', {});
  expect(formulasIn(text)).toEqual([]);
  await succeeded(other.admin.post('~/participants/import?duplicates=add', fileForm(text)));
  expect(
    await other.sql(
      'select allergies, street_address, primary_mobile from participants where org_id = current_org() order by first_name',
    ),
  ).toEqual(FORMULAS.map((formula) => ({ allergies: formula, streetAddress: formula, primaryMobile: '+19025550142' })));
});

test.each(['~/sites/export', '~/admin/studies/export', '~/admin/users/export', '~/activity/history/export/csv'])(
  '%s keeps a formula as text',
  async (path) => {
    const { admin } = await createTenant((plan) => {
      plan.sites[0].name = plan.studies[0].trialName = '=1+1';
    });
    const { text } = await admin.get(path);
    expect(text).toContain("'=1+1");
    expect(formulasIn(text)).toEqual([]);
  },
);

test('no source file makes or parses CSV by other means than the one writer and the one reader', () => {
  const files = (fs.readdirSync('src', { recursive: true }) as string[])
    .filter((name) => /\.tsx?$/.test(name))
    .map((name) => ({ path: `src/${name}`, code: fs.readFileSync(`src/${name}`, 'utf8') }));
  const having = (pattern: RegExp) => files.filter(({ code }) => pattern.test(code)).map(({ path }) => path);
  expect(having(/from '(csv-|papaparse|d3-dsv)/)).toEqual(['src/domain/imports/split-records.ts']);
  const writers = having(/\.csv['`]/).filter((path) => !path.includes('/demo/'));
  expect(writers.length).toBeGreaterThan(10);
  const safe = having(/\b(writeCsv|csvLine|usersCsv|studiesCsv|refusedRowsCsv|codebookOf)\(/);
  expect(writers.filter((path) => !safe.includes(path))).toEqual([]);
});
