import { writeCsv } from '#domain/platform/csv.ts';
import { inventPerson } from '#server/demo/people.ts';
import { Random } from '#server/demo/random.ts';
import type { Deployment } from './deployment.ts';
import type { Request, Scenario } from './measure.ts';

const PAGE_SIZE = 15;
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

function matchBody({ sample }: Deployment, random: Random): object {
  const { firstName, lastName, email, primaryMobile, dob, postalCode } = random.pick(sample);
  return { firstName, lastName, email, primaryMobile, dob, postalCode };
}

export const GROWTH = 'Check for duplicates, against a tenth of the people';

/** Here the baseline is the product itself, on a smaller database. */
export function growth(large: Deployment, small: Deployment): Scenario {
  const random = new Random(3);
  const check = (deployment: Deployment): Request => ({
    url: `${deployment.api}/participant/match`,
    headers: { authorization: `Bearer ${deployment.token}` },
    body: JSON.stringify(matchBody(deployment, random)),
  });
  return { name: GROWTH, rounds: 500, requests: () => [check(large), check(small)] };
}

export function scenarios({ baseline, ...deployment }: Deployment & { baseline: string }): Scenario[] {
  const { api, token, sample, studyId } = deployment;
  const random = new Random(2);
  const headers = { authorization: `Bearer ${token}` };
  const both = (path: string, barePath: string, body?: object): [Request, Request] => [
    { url: api + path, headers, body: body && JSON.stringify(body) },
    { url: baseline + barePath, body: body && JSON.stringify(body) },
  ];
  const newFile = (): string => {
    // The demo's 10,000 phone numbers a site are all taken at this size, and would make every row a duplicate.
    const people = Array.from({ length: IMPORT_ROWS }, () => ({
      ...inventPerson(random, 'HFX'),
      primaryMobile: `+1782${random.fill('2999999')}`,
    }));
    return writeCsv([
      IMPORT_COLUMNS,
      ...people.map((person) => IMPORT_COLUMNS.map((column) => person[column] ?? '')),
    ]).replaceAll("'+", '+');
  };
  return [
    {
      name: 'Read one participant',
      rounds: 1000,
      agreeOn: ({ lastName }) => lastName,
      requests: () => {
        const { participantId } = random.pick(sample);
        return both(`/participant/${participantId}`, `/read/${participantId}`);
      },
    },
    {
      name: `List a page of ${PAGE_SIZE}`,
      rounds: 150,
      agreeOn: ({ totalElements }) => totalElements,
      requests: (round) => both('/participants/search', '/list', { page: round % 20, size: PAGE_SIZE }),
    },
    {
      name: 'Search by name',
      rounds: 300,
      agreeOn: ({ totalElements }) => totalElements,
      requests: (round) => {
        const { firstName, lastName } = random.pick(sample.filter((person) => person.lastName.length > 3));
        return both('/participants/search', '/search', {
          search: round % 3 ? `${firstName} ${lastName}` : lastName,
          size: PAGE_SIZE,
        });
      },
    },
    {
      name: 'Check for duplicates',
      rounds: 500,
      requests: () => both('/participant/match', '/match', matchBody(deployment, random)),
    },
    {
      name: 'Suggest matches for a study',
      rounds: 30,
      agreeOn: ({ totalElements }) => totalElements,
      requests: () =>
        both(`/study/${studyId}/participant/suggestMatch?size=${PAGE_SIZE}`, `/suggest/${studyId}/${PAGE_SIZE}`),
    },
    {
      name: 'Create a participant',
      rounds: 500,
      agreeOn: ({ lastName }) => lastName,
      requests: () => both('/participants/addParticipant', '/create', inventPerson(random, 'HFX')),
    },
    {
      name: `Import ${IMPORT_ROWS.toLocaleString('en')} rows`,
      rounds: 7,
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
