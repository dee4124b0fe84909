// A request that gets through, for every endpoint that the server registers.
import { routes } from '#server/features/index.ts';
import { fileForm, succeeded } from './http.ts';
import { sampleInput } from './sample-input.ts';
import { addPerson, type Tenant } from './tenant.ts';

/** What an area's calls need that their schemas cannot suggest. Each area has a file in `tests/api/samples`. */
export interface Samples {
  /** By the name of a path parameter or a field. Each makes a record and gives its id. Put `ids.secret` in any text about the participant. */
  records?: Record<string, (tenant: Tenant, ids: any) => Promise<string>>;
  /** By endpoint. */
  values?: Record<string, (ids: any) => object>;
  uploads?: Record<string, (ids: any) => FormData>;
  publicCalls?: string[];
  refusesScripts?: string[];
  /** Calls on records that belong to no site, which staff of any site may therefore change. */
  sharedBySites?: string[];
}

export const areas = Object.values(
  import.meta.glob<Samples>('../api/samples/*.ts', { eager: true, import: 'default' }),
);
export const merged = <Part extends keyof Samples>(part: Part): Required<Samples>[Part] =>
  Object.assign({}, ...areas.map((area) => area[part]));
const SAMPLE_VALUES = merged('values');

export const endpoints = routes.map(({ endpoint }) => endpoint);

export const SECRET_PERSON = {
  firstName: 'Quorra',
  lastName: 'Zzyzxova',
  email: 'hidden.qz@example.org',
  tags: ['tag-of-quorra'],
};
const importFile = (lastName: string) => fileForm(`firstName,lastName,dob\nWilhelmina,${lastName},1961-02-03\n`);

/** A participant on the Halifax board, and an import. */
export async function plantRecords(tenant: Tenant) {
  const { recruiter, studyId, siteId } = tenant;
  const { participantId } = await addPerson(recruiter, SECRET_PERSON);
  const [{ cardId }] = await succeeded(
    recruiter.post('~/participants/addParticipantToStudy', [{ participantId, studyId, siteId }]),
  );
  const { batchId } = await succeeded(recruiter.post('~/participants/import', importFile('Xanthopoulou')));
  return {
    participantId,
    cardId,
    batchId,
    studyId,
    siteId,
    userId: recruiter.userId,
    secret: SECRET_PERSON.lastName,
    lifecycle: 'enrolment',
    state: 'lead',
  };
}

/** The records that a call names in its path, its query, its body or its sample values. */
function recordsNamedBy(endpoint: any) {
  const shapes = [endpoint.query, endpoint.body].map((schema) => JSON.stringify(sampleInput(schema, {})));
  const mentions = [endpoint.path, ...shapes, String(SAMPLE_VALUES[endpoint.name])].join(' ');
  return Object.entries(merged('records')).filter(([name]) => new RegExp(`\\b${name}\\b`).test(mentions));
}

/** Calls with the same key can share their records, as long as none changes them. */
export const recordsKey = (endpoint: any) =>
  [
    ...recordsNamedBy(endpoint).map(([name]) => name),
    /:(widget|announcement)Id/.test(endpoint.path) && endpoint.path.includes(':studyId'),
  ].join();

export async function plantFor(endpoint: any, tenant: Tenant, given: object = {}) {
  const ids: Record<string, string> = { ...(await plantRecords(tenant)), endpointPath: endpoint.path, ...given };
  for (const [name, plant] of recordsNamedBy(endpoint)) ids[name] = await plant(tenant, ids);
  return ids;
}

export const knownValues = (endpoint: any, ids: Record<string, string>) => ({
  version: 1,
  search: 'Quorra',
  ...ids,
  ...SAMPLE_VALUES[endpoint.name]?.(ids),
});

export function requestFor(endpoint: any, ids: Record<string, string>, orgId: string) {
  const known = knownValues(endpoint, ids);
  const path = endpoint.path.replace(/:(\w+)/g, (_: string, name: string) => {
    const value = name === 'orgId' ? orgId : ids[name];
    if (!value) throw new Error(`The samples need a record for :${name}`);
    return value;
  });
  const query = new URLSearchParams(sampleInput(endpoint.query, known)).toString();
  const body = endpoint.upload ? merged('uploads')[endpoint.name]!(ids) : sampleInput(endpoint.body, known);
  return { path: query ? `${path}?${query}` : path, body };
}
