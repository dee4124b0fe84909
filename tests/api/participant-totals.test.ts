import { expect, test } from 'vitest';
import { createTenant } from '../support/api.ts';
import { succeeded } from '../support/http.ts';
import { addPerson, type Staff, type Tenant } from '../support/tenant.ts';

/** What an administrator, a Halifax recruiter and someone at Auckland are told, which must be what they can page through. */
async function totals({ admin, recruiter, otherSite }: Tenant) {
  const totalOf = async (staff: Staff) => {
    const { content, totalElements } = await succeeded(staff.get('~/participants?size=100'));
    expect(content).toHaveLength(totalElements);
    expect((await succeeded(staff.get('~/participants?size=100&page=1'))).totalElements).toBe(totalElements);
    return totalElements;
  };
  return [await totalOf(admin), await totalOf(recruiter), await totalOf(otherSite)];
}

const assign = ({ admin, studyId }: Tenant, { participantId }: any, siteId: string) =>
  succeeded(admin.post('~/participants/addParticipantToStudy', [{ participantId, studyId, siteId }]));

test('a list’s total follows additions at once, deletions, cards at other sites, merges and their undoing', async () => {
  const tenant = await createTenant();
  const { admin, recruiter, otherSite } = tenant;
  expect(await totals(tenant)).toEqual([0, 0, 0]);
  const [local, traveller, deleted] = await Promise.all(Array.from({ length: 12 }, () => addPerson(recruiter)));
  const twin = await addPerson(otherSite);
  expect(await totals(tenant)).toEqual([13, 12, 1]);

  await succeeded(admin.delete('~/participants', [deleted.participantId]));
  await assign(tenant, local, tenant.siteId);
  expect(await totals(tenant)).toEqual([12, 11, 1]);
  await assign(tenant, traveller, tenant.otherSiteId);
  expect(await totals(tenant)).toEqual([12, 11, 2]);

  // The kept record is Auckland's, and takes over a card at Halifax.
  const merge = { version: twin.version, otherId: local.participantId, otherVersion: local.version };
  const { mergeId } = await succeeded(admin.post(`~/participant/${twin.participantId}/merge`, merge));
  expect(await totals(tenant)).toEqual([11, 11, 2]);
  await succeeded(admin.post(`~/participants/merges/${mergeId}/undo`, {}));
  expect(await totals(tenant)).toEqual([12, 11, 2]);
});

test('a person without a home site counts for whoever added them, and for a site that has their card', async () => {
  const tenant = await createTenant();
  const [homeless, moved] = [await addPerson(tenant.recruiter), await addPerson(tenant.recruiter)];
  await assign(tenant, moved, tenant.siteId);
  const setHome = ({ participantId }: any, siteId: string | null) =>
    tenant.sql('update participants set home_site_id = $2 where id = $1', participantId, siteId);
  await setHome(homeless, null);
  await setHome(moved, tenant.otherSiteId);
  expect(await totals(tenant)).toEqual([2, 2, 1]);
  expect((await succeeded(tenant.coordinator.get('~/participants'))).totalElements).toBe(1);
  await assign(tenant, homeless, tenant.siteId);
  expect(await totals(tenant)).toEqual([2, 2, 1]);
  expect((await succeeded(tenant.coordinator.get('~/participants'))).totalElements).toBe(2);
});
