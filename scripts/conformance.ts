// Checks the product against public data that is kept outside the project: npm run conformance -- DIR
import fs from 'node:fs';
import path from 'node:path';
import type { DataSet } from './conformance/check.ts';
import { conditionCodes } from './conformance/condition-codes.ts';
import { registryRecords } from './conformance/registry-records.ts';
import { csvSpectrum } from './conformance/csv-spectrum.ts';
import { duplicates } from './conformance/duplicates.ts';
import { redcapDictionaries, surveyJsForms } from './conformance/imported-forms.ts';
import { odmExport } from './conformance/odm-export.ts';
import { postalCodes } from './conformance/postal-codes.ts';
import { syntheaPatients } from './conformance/synthea-patients.ts';

const DATA_SETS: readonly DataSet[] = [
  csvSpectrum,
  syntheaPatients,
  postalCodes,
  registryRecords,
  conditionCodes,
  duplicates,
  redcapDictionaries,
  surveyJsForms,
  odmExport,
];
const MAX_SHOWN_FAILURES = 10;

const [directory, only = ''] = process.argv.slice(2);
if (!directory || directory === '--help') {
  console.log(`Usage: npm run conformance -- DIR [ONLY]\nDIR holds: ${DATA_SETS.map((set) => set.path).join(', ')}`);
  process.exit(directory ? 0 : 2);
}

const table: { data: string; check: string; passed: number; of: number; result: string }[] = [];
const failures: string[] = [];
for (const set of DATA_SETS.filter((one) => one.path.includes(only))) {
  const location = path.resolve(process.env.INIT_CWD ?? '', directory, set.path);
  const checks = fs.existsSync(location)
    ? await set.check(location)
    : [{ name: 'is present', total: 1, failures: [`${location} does not exist`] }];
  for (const { name, total, failures: failed, figure } of checks) {
    const result = total > 0 && failed.length === 0 ? 'pass' : 'FAIL';
    table.push({
      data: set.path,
      check: figure ? `${name}: ${figure}` : name,
      passed: total - failed.length,
      of: total,
      result,
    });
    failures.push(...failed.slice(0, MAX_SHOWN_FAILURES).map((failure) => `${set.path}: ${failure}`));
  }
}
console.table(table);
for (const failure of failures) console.error(failure);
process.exitCode = table.every(({ result }) => result === 'pass') ? 0 : 1;
