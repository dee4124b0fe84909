import fs from 'node:fs';
import { parse } from 'csv-parse/sync';
import type { ImportReport } from '#contract/imports.ts';
import type { Participant } from '#domain/participants/participant.ts';
import { REGIONS } from '#domain/places/regions.ts';
import type { Page } from '#domain/platform/paging.ts';
import { compareAll, type Check, type DataSet } from './check.ts';
import { withDemoServer, type Api } from './demo-server.ts';

type Patient = Record<string, string>;

const expectedOf = (patient: Patient): Record<string, unknown> => ({
  firstName: patient.FIRST,
  lastName: patient.LAST,
  dob: patient.BIRTHDATE,
  gender: patient.GENDER === 'F' ? 'female' : 'male',
  deceased: patient.DEATHDATE !== '',
  deceasedOn: patient.DEATHDATE || null,
  streetAddress: patient.ADDRESS,
  city: patient.CITY,
  province: REGIONS.find(({ en }) => en === patient.STATE)?.code,
  country: 'US',
  postalCode: patient.ZIP,
});

async function checkImport(api: Api, file: string): Promise<Check[]> {
  const bytes = fs.readFileSync(file);
  const form = new FormData();
  form.set('file', new Blob([bytes]), 'patients.csv');
  const first = await api<ImportReport>('/participants/import', form);
  const second = await api<ImportReport>('/participants/import', form);
  const { content } = await api<Page<Participant>>(`/participants?size=1000&importBatchId=${first.batchId}`);
  const stored = new Map(content.map((person) => [person.participantClientId, person as Record<string, unknown>]));
  const patients = parse<Patient>(bytes, { columns: true });
  const everything = JSON.stringify([first, content]);
  const each = (name: string, compare: (patient: Patient, index: number) => [unknown, unknown]): Check =>
    compareAll(
      name,
      patients.map((patient, index) => {
        const [actual, expected] = compare(patient, index);
        return { label: `line ${index + 2}`, actual, expected };
      }),
    );
  return [
    each('rows import as they are', (_, index) => [first.rows[index]?.status, 'new']),
    each('stored values equal the file', (patient) => {
      const expected = expectedOf(patient);
      const person = stored.get(patient.Id ?? '');
      return [Object.fromEntries(Object.keys(expected).map((field) => [field, person?.[field]])), expected];
    }),
    each('SSNs are neither stored nor sent back', (patient) => [everything.includes(patient.SSN ?? ''), false]),
    each('rows are duplicates the second time', (_, index) => [
      [second.rows[index]?.status, second.imported],
      ['duplicate', 0],
    ]),
  ];
}

export const syntheaPatients: DataSet = {
  path: 'csv/synthea-patients.csv',
  check: (file) => withDemoServer((api) => checkImport(api, file)),
};
