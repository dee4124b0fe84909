import { describe, expect, test } from 'vitest';
import { createTenant } from '../support/api.ts';
import { addPerson, COMPLETE_PERSON } from '../support/tenant.ts';

describe('adding a participant', () => {
  test('normalises the phone and fills the place in from the postal code', async () => {
    const { recruiter, siteId } = await createTenant();
    const { status, data } = await recruiter.post('~/participants/addParticipant', {
      ...COMPLETE_PERSON,
      postalCode: 'b3h1a1',
    });
    expect(status).toBe(201);
    expect(data).toMatchObject({
      primaryMobile: '+19025550142',
      postalCode: 'B3H 1A1',
      country: 'CA',
      province: 'NS',
      healthCardProvince: 'NS',
      homeSiteId: siteId,
      incomplete: false,
      version: 1,
    });
    expect((await recruiter.get(`~/participant/${data.participantId}`)).data).toEqual(data);
    expect((await recruiter.get(`~/participants?search=belanger`)).data.content).toEqual([data]);
    expect((await recruiter.get(`~/participants`)).data.totalElements).toEqual(1);
    expect((await recruiter.post(`~/participant/match`, COMPLETE_PERSON)).data.matches[0].participant).toEqual(data);
    expect(
      (await recruiter.patch(`~/participant/${data.participantId}`, { version: 1, city: 'Halifax' })).data.version,
    ).toEqual(2);
    expect((await recruiter.get('/me')).data.fullName).toBe('Test recruiter');
    expect((await recruiter.get('~/studies')).data.content).toHaveLength(1);
    expect((await recruiter.get('/openapi.json')).status).toBe(200);
    await addPerson(recruiter);
  });
});
