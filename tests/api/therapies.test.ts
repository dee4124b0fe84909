import { expect, test } from 'vitest';
import { createTenant } from '../support/api.ts';
import { boardOf } from '../support/board.ts';
import { succeeded } from '../support/http.ts';
import { THERAPY } from '../support/profile.ts';
import { addPerson } from '../support/tenant.ts';

async function withPerson() {
  const tenant = await createTenant();
  const { participantId } = await addPerson(tenant.recruiter);
  const person = `~/participant/${participantId}`;
  const save = (body: object, by = tenant.recruiter) => by.post(`${person}/therapy`, body);
  const list = async () => (await succeeded(tenant.monitor.get(`${person}/therapies`))).content;
  return { ...tenant, participantId, person, save, list };
}

test('a therapy keeps every field, and deleting it keeps its history', async () => {
  const { recruiter, monitor, participantId, person, save, list } = await withPerson();
  const fields = {
    ...THERAPY,
    conditions: [{ displayName: 'Diabetes', code: 'E11.9', codeSystem: 'icd10' }],
    dose: 500,
    routeOfAdministration: 'Oral',
    doseForm: 'Tablet',
    startDate: '2019-04',
    endDate: '2019-04-01',
    participantId,
  };
  expect((await save(fields, monitor)).status).toBe(403);
  const { therapyId } = await succeeded(save({ ...fields, doseUnit: '\u00b5g', scheduleFrequency: 'Twise a day' }));
  expect(await list()).toEqual([
    { ...fields, therapyId, version: 1, doseUnit: 'μg', scheduleFrequency: 'Twice a day', isOngoing: false },
  ]);

  expect((await recruiter.delete(`${person}/therapies`, [{ therapyId }, { therapyId: participantId }])).status).toBe(
    404,
  );
  expect(await list()).toHaveLength(1);
  expect(await succeeded(recruiter.delete(`${person}/therapies`, [{ therapyId, participantId }]))).toEqual([therapyId]);
  expect(await list()).toEqual([]);
  const { content } = await succeeded(recruiter.get(`~/activity/history?participantId=${participantId}&size=50`));
  expect(content.flatMap(({ changes }: any) => changes)).toContainEqual({
    field: 'therapyName',
    before: null,
    after: 'Metformin',
  });
});

test('each broken rule names its field', async () => {
  const { save, list, admin, orgId } = await withPerson();
  const faults = async (body: object) =>
    (await save(body)).body.errors.map(({ field, code }: any) => `${field} ${code}`);
  expect(await faults({})).toEqual([
    'therapyName TherapyNameRequired',
    'isBaselineMedication TherapyBaselineRequired',
    'isContinuingEndStudy TherapyContinuingRequired',
  ]);
  expect(await faults({ ...THERAPY, dose: -1, startDate: '2020-13' })).toEqual([
    'dose NumberTooSmall',
    'startDate TherapyStartInvalid',
  ]);
  expect(await faults({ ...THERAPY, startDate: '2020', endDate: '2019-12-31' })).toEqual([
    'endDate TherapyEndBeforeStart',
  ]);
  expect(await faults({ ...THERAPY, isOngoing: true, endDate: '2019-12-31' })).toEqual([
    'endDate TherapyOngoingHasEnd',
  ]);
  expect(await faults({ ...THERAPY, dose: 2.5, doseUnit: 'ml' })).toEqual(['dose DoseNotWhole']);
  expect((await save({ ...THERAPY, dose: 0.5 })).body.detail).toContain('exactly 500 μg');
  expect(await list()).toEqual([]);

  const release = (releaseToggles: string[]) =>
    succeeded(admin.patch(`/admin/org/${orgId}/feature-flags`, { releaseToggles }));
  await release(['decimal-doses']);
  const { therapyId } = await succeeded(save({ ...THERAPY, dose: 0.5 }));
  await release([]);
  expect(await succeeded(save({ therapyId, version: 1, isOngoing: true }))).toMatchObject({ dose: 0.5, version: 2 });
});

test('edits to different fields merge, the same field conflicts, and no other person reaches the therapy', async () => {
  const { save, coordinator, recruiter, list } = await withPerson();
  const { therapyId } = await succeeded(save(THERAPY));
  await succeeded(save({ therapyId, version: 1, dose: 850 }));
  await succeeded(save({ therapyId, version: 1, doseForm: 'Tablet' }, coordinator));
  expect((await save({ therapyId, version: 1, dose: 500 }, coordinator)).body).toMatchObject({
    code: 'EditConflict',
    conflicts: [{ field: 'dose', theirs: 850, yours: 500 }],
  });
  const other = await addPerson(recruiter, { firstName: 'Other' });
  expect(
    (await recruiter.post(`~/participant/${other.participantId}/therapy`, { therapyId, version: 3, dose: 1 })).status,
  ).toBe(404);
  expect(await list()).toMatchObject([{ dose: 850, doseForm: 'Tablet' }]);
});

test('the drug look-up drops repeats, asks once, and says when the service is down', async () => {
  const { recruiter } = await createTenant();
  const search = async (query: string) =>
    (await succeeded(recruiter.get(`~/drugs?term=${query}`))).map((drug: any) => drug.ingredient_name);
  expect(await search('metf')).toEqual(['METFORMIN HYDROCHLORIDE', 'ALOGLIPTIN AND METFORMIN']);
  expect(await search('metf&language=fr')).toEqual(['CHLORHYDRATE DE METFORMINE']);
  expect([await search('me'), await search('odd')]).toEqual([[], []]);
  const answers = [...(await Promise.all([search('counted'), search('COUNTED')])), await search('Counted')];
  expect(new Set(answers.flat()).size).toBe(1);
  expect(await search('counted again')).not.toEqual(answers[0]);
  expect((await recruiter.get('~/drugs?term=broken')).body).toMatchObject({
    status: 502,
    code: 'DrugLookupUnavailable',
  });
});

test("a person's studies are those that the reader may see", async () => {
  const tenant = await createTenant((plan) => {
    plan.studies.push({ ...plan.studies[0], trialId: 'T-2', trialName: 'BOREALIS' });
    plan.users[0].studySites.push({ study: 'T-2', site: 'AKL' });
  });
  const board = boardOf(tenant);
  const { participantId, addedDate } = await board.read(await board.addCard());
  await succeeded(
    tenant.admin.post('~/participants/addParticipantToStudy', [
      { participantId, studyId: tenant.studyIds['T-2'], siteId: tenant.otherSiteId, referralSource: 'Website' },
    ]),
  );
  const path = `~/participant/${participantId}/studies`;
  expect((await succeeded(tenant.admin.get(path))).content).toMatchObject([
    { studyName: 'BOREALIS', source: { title: 'Website' } },
    { studyName: 'AURORA' },
  ]);
  expect(await succeeded(tenant.recruiter.get(path))).toMatchObject({
    totalElements: 1,
    content: [
      {
        participantId,
        studyName: 'AURORA',
        subjectId: null,
        dateAdded: addedDate,
        stage: { title: 'Lead', studyId: tenant.studyId },
        study: { status: 'RECRUITING' },
      },
    ],
  });
});
