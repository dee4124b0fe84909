import { describe, expect, test } from 'vitest';
import { createTenant } from '../support/api.ts';
import { fileForm, succeeded } from '../support/http.ts';
import { PNG } from '../support/sample-files.ts';

const NEWS = { title: 'Audit week', content: '<p>Be ready.</p>' };

describe('the lifecycle', () => {
  const acts = {
    publish: (admin: any, at: string, version: number) => admin.patch(at, { version, published: true }),
    unpublish: (admin: any, at: string, version: number) => admin.patch(at, { version, published: false }),
    email: (admin: any, at: string) => admin.post(`${at}/email`),
    delete: (admin: any, at: string) => admin.delete(at),
  };
  // Setting the toggle to what it is already changes nothing.
  const TABLE = {
    draft: { publish: '200 published', unpublish: '200 draft', email: '409 draft', delete: '200 deleted' },
    published: { publish: '200 published', unpublish: '200 draft', email: '200 published', delete: '409 published' },
    deleted: { publish: '404 deleted', unpublish: '404 deleted', email: '404 deleted', delete: '404 deleted' },
  };
  test.each(Object.entries(TABLE))('from %s', async (from, expected) => {
    const { admin, monitor, sql } = await createTenant();
    const outcomes: Record<string, string> = {};
    for (const [event, act] of Object.entries(acts)) {
      const { id, version } = await succeeded(
        admin.post('~/announcements', { ...NEWS, published: from === 'published' }),
      );
      if (from === 'deleted') await succeeded(admin.delete(`~/announcement/${id}`));
      const { status } = await act(admin, `~/announcement/${id}`, version);
      const [{ state }] = await sql('select state from announcements where id = $1', id);
      outcomes[event] = `${status} ${state}`;
      expect((await monitor.get(`~/dashboard/announcement/${id}`)).status).toBe(state === 'published' ? 200 : 404);
    }
    expect(outcomes).toEqual(expected);
  });
});

test('a study’s announcement is read and e-mailed there alone, once to each person', async () => {
  const tenant = await createTenant((plan) =>
    plan.users.push({ ...plan.users[2], email: `x${plan.users[2].email}`, lastName: 'offStudy', studySites: [] }),
  );
  const { admin, monitor, analyst, offStudy, studyId, sql } = tenant as any;
  const study = `~/study/${studyId}`;
  const content =
    '<h2>R&amp;D</h2><p>See <a href="https://example.org/a">this</a>.</p><ul><li><p>One</p></li><li><p>Two</p></li></ul><ol start="3"><li>Three</li><li>Four</li></ol>';
  const { id } = await succeeded(
    admin.post(`${study}/announcements`, { title: 'Audit\r\nweek', content, published: true }),
  );
  await succeeded(admin.post(`${study}/announcements`, NEWS));

  expect((await succeeded(monitor.get(`${study}/dashboard/announcements`))).content).toEqual([
    expect.objectContaining({ id, title: 'Audit week', excerpt: 'See this.', publishedBy: 'Test admin' }),
  ]);
  expect((await offStudy.get(`${study}/dashboard/announcement/${id}`)).status).toBe(403);
  expect((await offStudy.get(`~/dashboard/announcement/${id}`)).status).toBe(404);

  await sql('update users set is_active = false where id = $1', analyst.userId);
  const email = () => succeeded(admin.post(`${study}/announcement/${id}/email`));
  await Promise.all([email(), email()]);
  await sql('update users set is_active = true where id = $1', analyst.userId);
  expect((await succeeded(admin.get(`${study}/announcement/${id}`))).emailCounts.remaining).toBe(1);
  await email();

  const mail = await sql("select * from mail where org_id = current_org() and subject = 'AURORA: Audit week'");
  expect(mail).toHaveLength(7);
  expect(new Set(mail.map(({ recipient }: any) => recipient)).size).toBe(7);
  expect(mail.map(({ recipient }: any) => recipient)).not.toContain(offStudy.email);
  expect(mail[0].body).toContain(
    'Audit week\n\nR&D\n\nSee this (https://example.org/a).\n\n- One\n- Two\n\n3. Three\n4. Four\n\n',
  );
  expect(mail[0].body).toContain(`/crm/dashboard/study/${studyId}/announcement/${id}`);

  await sql(
    "update mail set status = case id when $1 then 'failed' else 'sent' end where org_id = current_org()",
    mail[0].id,
  );
  expect((await email()).emailCounts).toEqual({ sent: 6, failed: 1, queued: 0, outbox: 0, remaining: 0 });
});

test('content needs words, keeps safe markup, and never holds a script', async () => {
  const { admin } = await createTenant();
  const add = (content: string, isHtml = true, title = 'News') =>
    admin.post('~/announcements', { title, content, isHtml });
  const refusals = [
    ['<p>a</p><script>alert(1)</script>', 'AnnouncementHasScript'],
    ['a<img src=x onerror=alert(1)>', 'AnnouncementHasScript'],
    ['<a href="java&#x09;script:alert(1)">a</a>', 'AnnouncementHasScript'],
    ['a<svg onload="alert(1)"/>', 'AnnouncementHasScript'],
    ['<p> </p>', 'Required'],
    ['', 'Required'],
    ['a'.repeat(50_001), 'TextTooLong'],
  ] as const;
  for (const [content, code] of refusals)
    expect((await add(content)).body.errors).toMatchObject([{ field: 'content', code }]);
  expect((await add('a', true, ' ')).body.errors).toMatchObject([{ field: 'title', code: 'Required' }]);
  expect((await succeeded(admin.get('~/announcements'))).totalElements).toBe(0);

  const page =
    '<html><head><title>T</title><style>p{color:red}</style></head><body><h1 style="position:fixed">Hi</h1><table><tr><td>1</td></tr></table></body></html>';
  const saved = await succeeded(add(page));
  expect(saved.content).toBe('<h2>Hi</h2><table><tr><td>1</td></tr></table>');
  expect((await succeeded(add('Dose <five mg', false))).excerpt).toBe('Dose <five mg');
  const edit = await admin.patch(`~/announcement/${saved.id}`, { version: 1, content: 'a<script>b</script>' });
  expect(edit.body.errors).toMatchObject([{ code: 'AnnouncementHasScript' }]);
});

test('edits to different fields merge, and the list searches and filters', async () => {
  const { admin } = await createTenant();
  const { fileId, url } = await succeeded(admin.post('~/file', fileForm(PNG, 'a.png')));
  const { id } = await succeeded(admin.post('~/announcements', NEWS));
  await succeeded(admin.post('~/announcements', { ...NEWS, title: 'Other' }));
  const edit = (fields: object) => admin.patch(`~/announcement/${id}`, { version: 1, ...fields });
  await succeeded(edit({ title: '100% ready' }));
  expect(await succeeded(edit({ imageId: fileId, published: true }))).toMatchObject({
    title: '100% ready',
    imageUrl: url,
  });
  expect((await edit({ title: 'Stale' })).body.code).toBe('EditConflict');
  const titles = async (query: string) =>
    (await succeeded(admin.get(`~/announcements?${query}`))).content.map(({ title }: any) => title);
  expect(await titles('search=%25')).toEqual(['100% ready']);
  expect(await titles('published=false')).toEqual(['Other']);
  expect(await titles('sort=title,desc')).toEqual(['Other', '100% ready']);
});
