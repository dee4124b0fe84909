import { expect, test } from 'vitest';
import { ANY_STUDY, CONDITION_AREA_ONLY } from '#domain/agreements/contact-state.ts';
import { countOf, judge, mayBeApproached } from '#domain/suggestions/criteria.ts';
import { Random } from '#server/demo/random.ts';
import { createTenant } from '../support/api.ts';
import { boardOf } from '../support/board.ts';
import { succeeded } from '../support/http.ts';
import { addPerson, type Tenant } from '../support/tenant.ts';

const coded = (code: string) => ({ displayName: `Condition ${code}`, code, codeSystem: 'icd10' });
const typed = (displayName: string) => ({ displayName, code: null, codeSystem: 'userDefined' });
const ANYONE = {
  medicalCondition: [],
  eligibleGender: 'ALL',
  isHealthyVolunteer: false,
  minimumAge: null,
  maximumAge: null,
  maximumEcogScore: null,
};
const NOTHING_KNOWN = { dob: null, gender: null, clinicalSex: null, conditions: [], ecogScore: null };
const DIABETES = { medicalCondition: [coded('E11.2')] };

const withSecondStudy = (plan: any) => {
  plan.studies.push({ ...plan.studies[0], trialId: 'T-2', trialName: 'BOREAL' });
  for (const user of plan.users) user.studySites.push({ ...user.studySites[0], study: 'T-2' });
};
const setCriteria = (tenant: Tenant, study: object) =>
  tenant.sql(
    `update studies set (medical_condition, eligible_gender, is_healthy_volunteer, minimum_age, maximum_age, maximum_ecog_score)
       = ($2, $3, $4, $5, $6, $7) where id = $1`,
    tenant.studyIds['T-2'],
    ...Object.values({ ...ANYONE, ...study }).map((value) => (Array.isArray(value) ? JSON.stringify(value) : value)),
  );
const suggested = async (tenant: Tenant, query = '', staff = tenant.recruiter) =>
  (await succeeded(staff.get(`~/study/${tenant.studyIds['T-2']}/participant/suggestMatch?size=200${query}`))).content;

async function addAgreed(tenant: Tenant, fields: object, type: string | null = ANY_STUDY) {
  const person = await addPerson(tenant.recruiter, fields);
  await tenant.sql('update participants set contact_agreement = $2 where id = $1', person.participantId, type);
  return person;
}

test.each([
  ['age', { minimumAge: 18 }, { dob: '2008-06-15' }, 'met'],
  ['age', { minimumAge: 18 }, { dob: '2008-06-16' }, 'notMet'],
  ['age', { maximumAge: 65 }, { dob: '1960-06-16' }, 'met'],
  ['age', { maximumAge: 65 }, { dob: '1960-06-15' }, 'notMet'],
  ['age', { minimumAge: 0.5 }, { dob: '2025-12-15' }, 'met'],
  ['age', { minimumAge: 0.5 }, { dob: '2025-12-16' }, 'notMet'],
  ['age', { minimumAge: 18 }, {}, 'unknown'],
  ['sex', { eligibleGender: 'FEMALE' }, { gender: 'male', clinicalSex: 'FEMALE' }, 'met'],
  ['sex', { eligibleGender: 'FEMALE' }, { gender: 'male' }, 'notMet'],
  ['sex', { eligibleGender: 'FEMALE' }, { gender: 'other' }, 'unknown'],
  ['conditions', DIABETES, { conditions: [coded('E11.21')] }, 'met'],
  ['conditions', DIABETES, { conditions: [coded('E11')] }, 'unknown'],
  ['conditions', DIABETES, { conditions: [coded('E11.9')] }, 'notMet'],
  ['conditions', DIABETES, { conditions: [typed('Sugar')] }, 'unknown'],
  ['healthyVolunteer', { ...DIABETES, isHealthyVolunteer: true }, {}, 'met'],
  ['healthyVolunteer', { ...DIABETES, isHealthyVolunteer: true }, { conditions: [coded('J45')] }, 'notMet'],
  ['healthyVolunteer', DIABETES, {}, 'unknown'],
  ['ecog', { maximumEcogScore: 1 }, { ecogScore: 1 }, 'met'],
  ['ecog', { maximumEcogScore: 0 }, { ecogScore: 1 }, 'notMet'],
  ['ecog', { maximumEcogScore: 1 }, {}, 'unknown'],
])('%s: %j and %j is %s', (criterion, study, person, verdict) => {
  expect(judge({ ...NOTHING_KNOWN, ...person } as any, { ...ANYONE, ...study } as any, '2026-06-15')).toMatchObject({
    [criterion]: verdict,
  });
});

test('only people who may be approached are suggested, best first, with a warning if enrolled', async () => {
  const tenant = await createTenant(withSecondStudy);
  await setCriteria(tenant, DIABETES);
  const conditions = [coded('E11.21')];
  await addAgreed(tenant, { lastName: 'Anunknown' });
  await addAgreed(tenant, { lastName: 'Area', conditions }, CONDITION_AREA_ONLY);
  const known = await boardOf(tenant).addCard({ lastName: 'Known', conditions }, 'enrol');
  await addAgreed(tenant, { lastName: 'Asthmatic', conditions: [coded('J45')] });
  const barred = [
    await addAgreed(tenant, { lastName: 'OtherArea' }, CONDITION_AREA_ONLY),
    await addAgreed(tenant, { lastName: 'Unasked', conditions }, null),
    await addAgreed(tenant, { lastName: 'Deceased', conditions, deceased: true }),
    await addAgreed(tenant, { lastName: 'Locked', conditions, restrictedProfile: true }),
    await addAgreed(tenant, { lastName: 'Objector', conditions }),
  ];
  await succeeded(tenant.admin.put(`~/participant/${barred[4].participantId}/do-not-contact`, { doNotContact: true }));
  const names = async (query?: string) =>
    (await suggested(tenant, query)).map((one: any) => [one.participant.lastName, one.enrolledElsewhere]);
  expect(await names()).toEqual([
    ['Area', false],
    ['Known', true],
    ['Anunknown', false],
  ]);
  expect((await names('&nearMisses=true')).slice(3)).toEqual([['Asthmatic', false]]);
  expect(await suggested(tenant, '', tenant.otherSite)).toEqual([]);

  const studiesOf = async ({ participantId }: any) =>
    (await tenant.recruiter.get(`~/participant/${participantId}/suggestedStudies`)).data;
  expect(await studiesOf(known)).toMatchObject({
    enrolledElsewhere: true,
    studies: [{ studyName: 'BOREAL', criteria: { conditions: 'met' }, sites: [{ siteName: 'Halifax' }] }],
  });
  for (const person of barred) expect((await studiesOf(person))?.studies ?? []).toEqual([]);

  const assignment = { participantId: known.participantId, studyId: tenant.studyIds['T-2'], siteId: tenant.siteId };
  await succeeded(tenant.recruiter.post('~/participants/addParticipantToStudy', [assignment]));
  expect(await names()).toHaveLength(2);
});

test('the SQL that finds people agrees with the rules that explain them', async () => {
  const tenant = await createTenant(withSecondStudy);
  const random = new Random(5);
  const CONDITIONS = [
    ...['E11', 'E11.2', 'E11.21', 'e1121', 'E11.9', 'J45'].map(coded),
    typed('Sugar (type 2)'),
    typed('a "b" \\'),
  ];
  const some = () => Array.from({ length: random.between(0, 2) }, () => random.pick(CONDITIONS));
  const people: any[] = [];
  for (let count = 0; count < 40; count += 1) {
    const contactAgreement = random.pick([ANY_STUDY, CONDITION_AREA_ONLY]);
    const fields = {
      dob: random.pick([null, '1950-03-04', '1990-03-04', '2020-03-04']),
      gender: random.pick([null, 'female', 'male']),
      clinicalSex: random.pick([null, 'FEMALE', 'UNKNOWN']),
      ecogScore: random.pick([null, 0, 2]),
      conditions: some(),
    };
    people.push({ ...(await addAgreed(tenant, fields, contactAgreement)), contactAgreement });
  }
  for (let round = 0; round < 25; round += 1) {
    const study: any = {
      medicalCondition: some(),
      eligibleGender: random.pick(['ALL', 'ALL', 'FEMALE']),
      isHealthyVolunteer: random.chance(0.3),
      minimumAge: random.pick([null, 18]),
      maximumAge: random.pick([null, 65]),
      maximumEcogScore: random.pick([null, 1]),
    };
    await setCriteria(tenant, study);
    const today = new Date().toISOString().slice(0, 10);
    const expected = people.filter(
      (person) => mayBeApproached(person, study) && countOf(judge(person, study, today), 'notMet') === 0,
    );
    const found = (await suggested(tenant)).map(({ participant }: any) => participant.participantId);
    expect(new Set(found)).toEqual(new Set(expected.map(({ participantId }) => participantId)));
  }
});
