import { expect, test } from 'vitest';
import { createTenant } from '../support/api.ts';
import { addPerson, COMPLETE_PERSON, type Staff } from '../support/tenant.ts';

const matches = async (staff: Staff, person: object) => (await staff.post('~/participant/match', person)).data.matches;

test('matches come best first, with their reasons', async () => {
  const { recruiter } = await createTenant();
  const namesake = await addPerson(recruiter, {
    email: 'm@example.org',
    primaryMobile: null,
    dob: null,
    healthCardNumber: null,
    postalCode: null,
  });
  const herself = await addPerson(recruiter);
  expect(
    await matches(recruiter, {
      firstName: 'MARIE',
      lastName: 'Belanger',
      dob: '1980-04-12',
      primaryMobile: '902.555.0142',
    }),
  ).toMatchObject([
    { participant: herself, reasons: ['sameName', 'sameBirthDate', 'samePhone'] },
    { participant: namesake, reasons: ['sameName'] },
  ]);
});

test('malformed and empty values are ignored', async () => {
  const { recruiter } = await createTenant();
  await addPerson(recruiter);
  expect(
    await matches(recruiter, {
      email: 'Marie.Belanger@example.org',
      dob: '12/04/80',
      primaryMobile: 'n/a',
      firstName: '',
      lastName: 7,
    }),
  ).toHaveLength(1);
  expect(await matches(recruiter, {})).toEqual([]);
});

test("another site's person, or a restricted one, is admitted to exist only for a full name and one more identifier", async () => {
  const { recruiter, otherSite, admin } = await createTenant();
  const { participantId } = await addPerson(recruiter, { restrictedProfile: true });
  for (const staff of [otherSite, recruiter]) {
    expect(await matches(staff, { firstName: 'Marie', lastName: 'Bélanger' })).toEqual([]);
    expect(await matches(staff, { email: COMPLETE_PERSON.email, dob: COMPLETE_PERSON.dob })).toEqual([]);
    expect(await matches(staff, COMPLETE_PERSON)).toEqual([
      { participant: null, siteName: 'Halifax', score: 0.5, reasons: [] },
    ]);
  }
  const { content } = (await admin.get(`~/activity/history?participantId=${participantId}`)).data;
  expect(content.filter(({ action }: any) => action === 'hidden-match')).toMatchObject([
    { userUuid: recruiter.userId },
    { userUuid: otherSite.userId },
  ]);
});

test("another organisation's people never match", async () => {
  const [one, other] = await Promise.all([createTenant(), createTenant()]);
  await addPerson(one.recruiter);
  expect(await matches(other.admin, COMPLETE_PERSON)).toEqual([]);
});
