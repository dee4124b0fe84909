import { describe, expect, test } from 'vitest';
import { createTenant } from '../support/api.ts';
import { addPerson, COMPLETE_PERSON } from '../support/tenant.ts';

const ADD = '~/participants/addParticipant';
const recordOf = ({ participantId }: any) => `~/participant/${participantId}`;

describe('adding', () => {
  test('normalises the phone, fills the place in from the postal code, and takes the home site of whoever adds', async () => {
    const { recruiter, siteId } = await createTenant();
    const { status, data } = await recruiter.post(ADD, {
      ...COMPLETE_PERSON,
      postalCode: 'b3h1a1',
      participantClientId: '001017',
    });
    expect(status).toBe(201);
    expect(data).toMatchObject({
      primaryMobile: '+19025550142',
      postalCode: 'B3H 1A1',
      country: 'CA',
      province: 'NS',
      healthCardProvince: 'NS',
      participantClientId: '001017',
      dob: '1980-04-12',
      homeSiteId: siteId,
      incomplete: false,
      version: 1,
    });
    expect((await recruiter.get(recordOf(data))).data).toEqual(data);
  });

  test('every field comes back as it was sent', async () => {
    const { recruiter } = await createTenant();
    const fields = {
      firstName: "Zoë'); drop table participants; --",
      lastName: '<b>李</b>',
      email: 'zoe+trial@example.org',
      primaryMobile: '+442079460958',
      preferredContactType: 'SMS',
      gender: 'other',
      otherGender: 'Two-Spirit',
      clinicalSex: 'FEMALE',
      dob: '2000-02-29',
      healthCardNumber: '9698 658 215',
      healthCardProvince: 'BC',
      physician: 'Dr Roy',
      physicianMobile: '+19025550100',
      referredPhysician: 'Dr Li',
      streetAddress: '1 Main St',
      city: 'Iqaluit',
      country: 'CA',
      province: 'NU',
      postalCode: 'X0A 0H0',
      height: 170.5,
      heightUnit: 'CM',
      weight: 140.1,
      weightUnit: 'LBS',
      bsa: 1.73,
      allergies: 'Penicillin\nLatex',
      ecogScore: 0,
      diagnosis_year: 2019,
      treatmentInit: '2020-01-31',
      tags: ['a, b', '{c}'],
      conditions: [{ displayName: 'Asthma', code: 'J45', codeSystem: 'icd10' }],
    };
    expect((await recruiter.get(recordOf(await addPerson(recruiter, fields)))).data).toMatchObject(fields);
  });

  test('a lead needs a name and one of birth date, e-mail or phone, and shows as incomplete', async () => {
    const { recruiter } = await createTenant();
    const lead = await recruiter.post(ADD, { firstName: 'Sam', lastName: 'Lee', phone: '902-555-0100' });
    expect(lead.data).toMatchObject({
      incomplete: true,
      missingFields: ['dob', 'gender', 'postalCode', 'healthCardNumber'],
    });
    expect((await recruiter.post(ADD, { firstName: 'Sam', lastName: 'Lee' })).body.errors).toMatchObject([
      { code: 'LeadIdentifierRequired' },
    ]);
  });

  test('each wrong field is named with its message, and nothing is stored', async () => {
    const { recruiter } = await createTenant();
    const refusal = async (fields: object) => {
      const { body } = await recruiter.post(ADD, { ...COMPLETE_PERSON, ...fields });
      expect(body.status).toBe(400);
      return Object.fromEntries(body.errors.map(({ field, message }: any) => [field, message]));
    };
    expect(await refusal({ lastName: '  ', dob: '1980-02-30', fristName: 'x' })).toEqual({
      lastName: 'Last name is required',
      dob: 'Enter a real date as YYYY-MM-DD.',
      fristName: 'There is no field of this name.',
    });
    expect(await refusal({ healthCardNumber: '123', dob: '2999-01-01', height: 170 })).toEqual({
      healthCardNumber: 'Invalid health card format for Nova Scotia',
      dob: 'This cannot be in the future',
      heightUnit: 'Choose a unit',
    });
    expect((await recruiter.get('~/participants')).data.totalElements).toBe(0);
  });

  test("age is counted on the home site's calendar: 17 on the day before the 18th birthday, 18 on the day", async () => {
    const { otherSite: inAuckland } = await createTenant();
    const dayInAuckland = (offset: number) => {
      const day = new Date(new Date().toLocaleDateString('sv-SE', { timeZone: 'Pacific/Auckland' }));
      return new Date(
        Date.UTC(
          day.getUTCFullYear() - 18,
          day.getUTCMonth(),
          Math.min(day.getUTCDate(), day.getUTCMonth() === 1 ? 28 : 31) + offset,
        ),
      )
        .toISOString()
        .slice(0, 10);
    };
    expect((await addPerson(inAuckland, { dob: dayInAuckland(1) })).age).toBe(17);
    expect((await addPerson(inAuckland, { dob: dayInAuckland(0) })).age).toBe(18);
    expect((await inAuckland.get('~/participants?minAge=18')).data.content).toMatchObject([{ age: 18 }]);
    expect((await inAuckland.get('~/participants?maxAge=17')).data.content).toMatchObject([{ age: 17 }]);
  });
});

describe('editing', () => {
  test('edits to different fields merge, even when they arrive together', async () => {
    const { recruiter, coordinator } = await createTenant();
    const person = await addPerson(recruiter);
    const replies = await Promise.all([
      recruiter.patch(recordOf(person), { version: 1, city: 'Dartmouth' }),
      coordinator.patch(recordOf(person), { version: 1, allergies: 'Latex' }),
    ]);
    expect(replies.map(({ status }) => status)).toEqual([200, 200]);
    expect((await recruiter.get(recordOf(person))).data).toMatchObject({
      city: 'Dartmouth',
      allergies: 'Latex',
      version: 3,
    });
  });

  test('a stale edit to the same field is refused whole, with both values', async () => {
    const { recruiter, coordinator } = await createTenant();
    const person = await addPerson(recruiter);
    await recruiter.patch(recordOf(person), { version: 1, city: 'Dartmouth' });
    const { body } = await coordinator.patch(recordOf(person), { version: 1, city: 'Bedford', allergies: 'Latex' });
    expect(body).toMatchObject({
      status: 409,
      code: 'EditConflict',
      conflicts: [{ field: 'city', theirs: 'Dartmouth', yours: 'Bedford' }],
    });
    expect((await recruiter.get(recordOf(person))).data).toMatchObject({
      city: 'Dartmouth',
      allergies: null,
      version: 2,
    });
  });

  test('a record that was read can be sent back, and an edit that changes nothing makes no version', async () => {
    const { recruiter } = await createTenant();
    const person = await addPerson(recruiter, { conditions: [{ displayName: 'Sore knee' }] });
    expect((await recruiter.patch(recordOf(person), person)).data).toEqual(person);
    expect((await recruiter.patch(recordOf(person), { city: 'x' })).body.errors).toMatchObject([
      { field: 'version', code: 'Required' },
    ]);
    expect((await recruiter.patch(recordOf(person), { version: 9, city: 'x' })).body.code).toBe('VersionUnknown');
  });

  test('deceased sets ECOG 5, and unticking restores the earlier score', async () => {
    const { recruiter } = await createTenant();
    const person = await addPerson(recruiter, { ecogScore: 2 });
    expect((await recruiter.patch(recordOf(person), { version: 1, deceasedOn: '2020-04-11' })).data).toMatchObject({
      deceased: true,
      ecogScore: 5,
      age: 39,
    });
    await recruiter.patch(recordOf(person), { version: 2, city: 'Truro' });
    expect((await recruiter.patch(recordOf(person), { version: 3, deceased: false })).data).toMatchObject({
      deceased: false,
      deceasedOn: null,
      ecogScore: 2,
    });
  });

  test('changing the country clears the province and the postal code', async () => {
    const { recruiter } = await createTenant();
    const { data } = await recruiter.patch(recordOf(await addPerson(recruiter)), { version: 1, country: 'US' });
    expect(data).toMatchObject({ country: 'US', province: null, postalCode: null, healthCardProvince: 'NS' });
  });
});

describe('deleting', () => {
  test('hides the record and keeps its history', async () => {
    const { recruiter } = await createTenant();
    const person = await addPerson(recruiter);
    expect((await recruiter.delete('~/participants', [person.participantId])).data).toEqual([person.participantId]);
    expect((await recruiter.get(recordOf(person))).status).toBe(404);
    expect((await recruiter.get('~/participants?search=belanger')).data.totalElements).toBe(0);
    expect((await recruiter.post('~/participant/match', COMPLETE_PERSON)).data.matches).toEqual([]);
    const { data } = await recruiter.get(`~/activity/history/participant?participantId=${person.participantId}`);
    expect(data.activityHistoryList).toMatchObject([
      { changes: [{ field: 'deletedAt' }] },
      { isInitialActivity: true },
    ]);
  });

  test('is refused for all when one is assigned to a study', async () => {
    const { recruiter, studyId, siteId } = await createTenant();
    const [free, assigned] = [(await addPerson(recruiter)).participantId, (await addPerson(recruiter)).participantId];
    await recruiter.post('~/participants/addParticipantToStudy', [{ participantId: assigned, studyId, siteId }]);
    expect((await recruiter.delete('~/participants', [free, assigned])).body).toMatchObject({
      status: 409,
      code: 'ParticipantPresentInOtherStudies',
      detail: 'Sorry we cannot delete selected participants already assigned on studies',
      participantIds: [assigned],
    });
    expect((await recruiter.get('~/participants')).data.totalElements).toBe(2);
  });

  test('never leaves a card of a deleted person, whichever of the two comes first', async () => {
    const { recruiter, coordinator, studyId, siteId, sql } = await createTenant();
    for (let round = 0; round < 6; round += 1) {
      const { participantId } = await addPerson(recruiter);
      const calls = [
        () => recruiter.delete('~/participants', [participantId]),
        () => coordinator.post('~/participants/addParticipantToStudy', [{ participantId, studyId, siteId }]),
      ];
      await Promise.all((round % 2 ? calls : calls.reverse()).map((call) => call()));
    }
    expect(
      await sql(
        'select from enrolments e join participants p on p.id = e.participant_id where p.deleted_at is not null and p.org_id = current_org()',
      ),
    ).toEqual([]);
  });
});

test('a person is seen by their home site, by a study site that they are assigned to, and by owners', async () => {
  const { recruiter, monitor, otherSite, admin, studyId, otherSiteId } = await createTenant();
  const person = await addPerson(recruiter);
  const statuses = () =>
    Promise.all([monitor, otherSite, admin].map(async (staff) => (await staff.get(recordOf(person))).status));
  expect(await statuses()).toEqual([200, 404, 200]);
  await admin.post('~/participants/addParticipantToStudy', [
    { participantId: person.participantId, studyId, siteId: otherSiteId },
  ]);
  expect(await statuses()).toEqual([200, 200, 200]);
  expect((await otherSite.get(recordOf(person))).data).toMatchObject({
    inMyStudies: true,
    trials: [{ siteName: 'Auckland', state: 'lead' }],
  });
  expect((await monitor.get(recordOf(person))).data).toMatchObject({ inMyStudies: false, trials: [] });
  expect((await monitor.patch(recordOf(person), { version: 1, city: 'x' })).status).toBe(403);
});
