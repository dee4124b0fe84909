import { expect, test } from 'vitest';
import { createTenant } from '../support/api.ts';
import { succeeded } from '../support/http.ts';

const namesIn = (reply: any) => reply.data.content.map(({ name }: any) => name);

test('the list searches without accents, sorts and pages', async () => {
  const { admin } = await createTenant();
  await succeeded(admin.post('~/site/addSite', { name: 'Hôpital de Lévis', city: 'Lévis', province: 'Québec' }));
  expect(namesIn(await admin.get('~/sites'))).toEqual(['Auckland', 'Halifax', 'Hôpital de Lévis']);
  expect(namesIn(await admin.get('~/sites?search=LEVIS%20quebec'))).toEqual(['Hôpital de Lévis']);
  expect(namesIn(await admin.get('~/sites?search=%25'))).toEqual([]);
  const last = await admin.get('~/sites?sort=name,desc&size=2&page=1');
  expect([namesIn(last), last.data.totalElements]).toEqual([['Auckland'], 3]);
});
