import { writeCsv } from '#domain/platform/csv.ts';
import { Random } from '#server/demo/random.ts';
import { everydayCalls, PAGE_SIZE } from './calls.ts';
import { headersOf, type Deployment } from './deployment.ts';
import type { Scenario } from './measure.ts';
import { inventResident } from './people.ts';

const IMPORT_ROWS = 1000;
const IMPORT_COLUMNS = [
  'firstName',
  'lastName',
  'dob',
  'gender',
  'email',
  'primaryMobile',
  'postalCode',
  'healthCardNumber',
] as const;
const BOUNDARY = 'benchmark';

const againstATenth = (call: string): string => `${call}, against a tenth of the people`;
/** The one comparison of sizes that `--only` picks by name. */
export const DUPLICATES_GROWTH = againstATenth('Check for duplicates');

/** Each everyday call on one deployment, beside the same on a smaller one. */
export async function growthScenarios(large: Deployment, small: Deployment): Promise<Scenario[]> {
  const onSmall = await everydayCalls(small, 3);
  return (await everydayCalls(large, 3)).flatMap(({ name, rounds, next }) =>
    onSmall
      .filter((call) => call.name === name)
      .map((call): Scenario => ({
        name: againstATenth(name),
        rounds,
        requests: (round) => [next(round)[0], call.next(round)[0]],
      })),
  );
}

export async function baselineScenarios(deployment: Deployment, baseline: string): Promise<Scenario[]> {
  const { api, studyId } = deployment;
  const random = new Random(4);
  const headers = headersOf(deployment);
  const newFile = (): string => {
    const people = Array.from({ length: IMPORT_ROWS }, () => inventResident(random));
    return writeCsv([
      IMPORT_COLUMNS,
      ...people.map((person) => IMPORT_COLUMNS.map((column) => person[column] ?? '')),
    ]).replaceAll("'+", '+');
  };
  return [
    {
      name: 'Suggest matches for a study',
      rounds: 5,
      requests: () => [
        { url: `${api}/study/${studyId}/participant/suggestMatch?size=${PAGE_SIZE}`, headers },
        { url: `${baseline}/suggest/${studyId}/${PAGE_SIZE}` },
      ],
      agreeOn: ({ totalElements }) => totalElements,
    },
    ...(await everydayCalls(deployment, 2)).map(({ next, writes, ...call }): Scenario => ({
      ...call,
      requests: (round) => {
        const [ours, path] = next(round);
        return [ours, { url: baseline + path, body: (writes ? next(round, 'baseline')[0] : ours).body }];
      },
    })),
    {
      name: `Import ${IMPORT_ROWS.toLocaleString('en')} rows`,
      rounds: 3,
      // A file each, or whichever went second would find only duplicates.
      requests: () => [
        {
          url: `${api}/participants/import`,
          headers: { ...headers, 'content-type': `multipart/form-data; boundary=${BOUNDARY}` },
          body: `--${BOUNDARY}\r\nContent-Disposition: form-data; name="file"; filename="people.csv"\r\n\r\n${newFile()}\r\n--${BOUNDARY}--\r\n`,
        },
        { url: `${baseline}/import`, headers: { 'content-type': 'text/csv' }, body: newFile() },
      ],
    },
  ];
}
