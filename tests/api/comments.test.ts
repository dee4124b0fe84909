import { expect, test } from 'vitest';
import { createTenant } from '../support/api.ts';
import { boardOf } from '../support/board.ts';
import { send, succeeded } from '../support/http.ts';

function form(commentText: string, fields: Record<string, string | File> = {}) {
  const body = new FormData();
  for (const [name, value] of Object.entries({ commentText, ...fields })) body.set(name, value);
  return body;
}

async function setUp(adjust?: (plan: any) => void) {
  const tenant = await createTenant(adjust);
  const { cardId, participantId } = await boardOf(tenant).addCard();
  const texts = async (path: string, staff = tenant.monitor) =>
    (await succeeded(staff.get(`${path}/comments`))).content.map((comment: any) => comment.commentText);
  return {
    tenant,
    cardId,
    participantId,
    texts,
    person: `~/participant/${participantId}`,
    card: `~/study/${tenant.studyId}/site-study/${tenant.siteId}/record/${cardId}`,
  };
}

test('a card’s comment and its file are seen only at its study site', async () => {
  const { tenant, cardId, participantId, card, person, texts } = await setUp((plan) =>
    plan.users.push({ ...plan.users[2], email: `x${plan.users[2].email}`, lastName: 'offStudy', studySites: [] }),
  );
  const { recruiter, monitor, studyId, siteId, offStudy } = tenant as any;
  const posted = await succeeded(
    recruiter.post(
      `${card}/comment`,
      form('On the card', { cardId, participantName: 'Someone else', File: new File(['Results'], 'Lab.txt') }),
    ),
  );
  expect(posted).toMatchObject({
    cardId,
    participantName: 'Marie Bélanger',
    authorName: 'Test recruiter',
    attachments: [{ filename: 'Lab.txt' }],
  });
  await succeeded(recruiter.post(`${person}/comment`, form('On the person', { File: new File([], '') })));
  await succeeded(recruiter.post(`${person}/comment`, form('By study and site', { studyId, siteId, participantId })));

  expect(await texts(card)).toEqual(['By study and site', 'On the card']);
  expect(await texts(person)).toEqual(['By study and site', 'On the person', 'On the card']);
  expect(await texts(person, offStudy)).toEqual(['On the person']);
  const link = `${posted.attachments[0].url}/sas`;
  expect((await send((await succeeded(monitor.get(link))).url)).text).toBe('Results');
  expect((await offStudy.get(link)).status).toBe(404);
  expect((await offStudy.post(`${person}/comment`, form('No', { studyId, siteId }))).status).toBe(403);
  expect((await offStudy.get(`~/activity/history/participant?participantId=${participantId}`)).text).not.toMatch(
    /On the card|Lab\.txt/,
  );
});

test('commenting needs both Own and Contribute, on Screening or on Participants', async () => {
  const roles = {
    onlyOwn: { SCREENING: ['OWN'], PARTICIPANTS: ['OWN'] },
    onlyContribute: { SCREENING: ['CONTRIBUTE'], PARTICIPANTS: ['CONTRIBUTE'] },
    oneOfEach: { SCREENING: ['OWN'], PARTICIPANTS: ['CONTRIBUTE'] },
  };
  const { tenant, card, person } = await setUp((plan) => {
    for (const [name, abilities] of Object.entries(roles)) {
      plan.roles.push({ name, abilities });
      plan.users.push({
        ...plan.users[2],
        email: name.toLowerCase() + plan.users[2].email,
        lastName: name,
        role: name,
      });
    }
  });
  for (const path of [card, person]) {
    const replies = await Promise.all(
      Object.keys(roles).map((name) => (tenant as any)[name].post(`${path}/comment`, form('Hello'))),
    );
    expect(replies.map(({ status }) => status)).toEqual([403, 403, 201]);
  }
});

test('formatting is kept, other markup stays text, and a script or a bad file stores nothing', async () => {
  const { tenant, person, texts } = await setUp();
  const post = (text: string, fields = {}, headers = {}) =>
    tenant.recruiter.post(`${person}/comment`, form(text, fields), headers);
  for (const script of [
    'Hi<script>alert(1)</script>',
    '<p onclick="x()">Hi</p>',
    '<img src=x onerror=x()>Hi',
    '<a href=" jav&#97;script:x()">Hi</a>',
    '<iframe src="/">Hi',
  ])
    expect((await post(script, { File: new File(['a'], 'a.txt') })).body.errors).toMatchObject([
      { field: 'commentText', code: 'CommentHasScript' },
    ]);
  expect((await post('<p> &nbsp;</p>')).body.errors).toMatchObject([{ code: 'Required' }]);
  expect((await post('a'.repeat(20_001))).body.errors).toMatchObject([{ code: 'TextTooLong' }]);
  expect((await post('Hi', { File: new File([], 'a.pdf') })).body.code).toBe('UploadEmpty');
  expect([await texts(person), await tenant.sql('select from files where org_id = current_org()')]).toEqual([[], []]);

  const kept = {
    '<p style="color:red"><strong>BP</strong> <120</p>': '<p><strong>BP</strong> &lt;120</p>',
    '<p>Typed &lt;script&gt; as text</p>': '<p>Typed &lt;script&gt; as text</p>',
    '<a href="https://example.org/?a=1">Map</a>':
      '<a href="https://example.org/?a=1" rel="noopener noreferrer" target="_blank">Map</a>',
    'Write to <Marie Roy> today': 'Write to &lt;Marie Roy&gt; today',
    'If age<limit then call': 'If age&lt;limit then call',
  };
  for (const [given, stored] of Object.entries(kept)) expect((await post(given)).data.commentText).toBe(stored);
  const twice = [
    await post('Once', {}, { 'idempotency-key': 'k' }),
    await post('Once', {}, { 'idempotency-key': 'k' }),
  ];
  expect(twice[0]!.data.commentId).toBe(twice[1]!.data.commentId);
});
