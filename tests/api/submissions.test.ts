import { beforeAll, describe, expect, test } from 'vitest';
import { simplePdf } from '#server/demo/simple-pdf.ts';
import { createTenant } from '../support/api.ts';
import { boardOf } from '../support/board.ts';
import { addApprovedForm, addForm, approveForm, onePage, SMOKING } from '../support/forms.ts';
import { fileForm, succeeded } from '../support/http.ts';
import { addSubmission, assignTo, formsAs, signAs, submitted, TO_ENROLLED } from '../support/submissions.ts';
import type { Tenant } from '../support/tenant.ts';

const number = (name: string, more = {}) => ({ type: 'text', inputType: 'number', name, ...more });
const faultsOf = ({ body }: any) => body.errors.map(({ field, code }: any) => `${field} ${code}`);
const HEAVY = { smoker: true, packs: 2, advice: 'Cut down' };

let tenant: Tenant;
let forms: ReturnType<typeof formsAs>;
let smoking: any;
const newCard = (...events: string[]) => boardOf(tenant).addCard({}, ...events);
const blank = async (...events: string[]) => assignTo(tenant, await newCard(...events), smoking);
const assignmentsOf = ({ participantId }: any) =>
  `~/study/${tenant.studyId}/participant/${participantId}/form-assignments`;

beforeAll(async () => {
  tenant = await createTenant();
  forms = formsAs(tenant.coordinator);
  smoking = await addApprovedForm(tenant);
});

describe('assigning', () => {
  test('each assignment is the next occurrence, and is a conduct form once the person is enrolled', async () => {
    const card = await newCard(...TO_ENROLLED);
    await assignTo(tenant, card, smoking);
    await assignTo(tenant, card, smoking);
    expect(await succeeded(tenant.coordinator.get(assignmentsOf(card)))).toMatchObject([
      { occurrence: 1, purpose: 'conduct', status: 'DRAFT', formVersion: '0.1', visitId: null },
      { occurrence: 2 },
    ]);
    expect(await blank()).toMatchObject({ purpose: 'screening' });
  });

  test("needs ASSIGN_FORMS, and an approved form of the study's own", async () => {
    const path = assignmentsOf(await newCard());
    const assign = async ({ formId }: any) => (await tenant.coordinator.post(path, { formId })).body.code;
    expect((await tenant.recruiter.post(path, { formId: smoking.formId })).status).toBe(403);
    expect(await assign(await addForm(tenant))).toBe('FormNotApproved');
    expect(await assign(await addApprovedForm(tenant, { studyId: null }))).toBe('FormNotAssignable');
  });

  test('unassigning answers needs a reason, and leaves them in the trail', async () => {
    const draft = await succeeded(forms.save(await blank(), { smoker: false }));
    expect(faultsOf(await forms.step(draft, 'unassign'))).toEqual(['reason ChangeNeedsReason']);
    await succeeded(forms.step(draft, 'unassign', 'Wrong person'));
    expect(await succeeded(tenant.coordinator.get(assignmentsOf(draft)))).toEqual([]);
    const { content } = await succeeded(
      tenant.admin.get(`~/activity/history?participantId=${draft.participantId}&size=100`),
    );
    expect(content).toContainEqual(expect.objectContaining({ recordType: 'form_answers' }));
    expect(content).toContainEqual(expect.objectContaining({ recordType: 'submissions', reason: 'Wrong person' }));
  });

  test('answers stay with their version, and a blank form moves to the next', async () => {
    const form = await addApprovedForm(tenant);
    const card = await newCard();
    const untouched = await assignTo(tenant, card, form);
    const begun = await succeeded(forms.save(await assignTo(tenant, card, form), { smoker: false }));
    const path = `~/form/${form.formId}`;
    const { version } = await succeeded(
      tenant.admin.patch(path, { version: form.version, json: onePage(number('cigars')) }),
    );
    await approveForm(tenant, await succeeded(tenant.admin.post(`${path}/submit`, { version })));
    expect(await succeeded(forms.read(begun))).toMatchObject({ formVersion: '0.1', json: SMOKING });
    expect(await succeeded(forms.read(untouched))).toMatchObject({ formVersion: '0.2' });
    const stale = { version: 1, answers: { cigars: 1 }, formVersionId: untouched.formVersionId };
    expect((await tenant.coordinator.patch(`~/submission/${untouched.submissionId}`, stale)).body.code).toBe(
      'SubmissionFormReplaced',
    );
  });
});

describe('answers', () => {
  test('a draft keeps a value out of range, which submitting names', async () => {
    const draft = await succeeded(forms.save(await blank(), { smoker: true, packs: 11 }));
    expect(draft.answers).toEqual({ smoker: true, packs: 11 });
    expect(faultsOf(await forms.step(draft, 'submit'))).toEqual(['packs AnswerAboveMaximum']);
    expect(faultsOf(await forms.step(await blank(), 'submit'))).toEqual(['smoker AnswerRequired']);
  });

  test('forged and mistyped answers are refused whole', async () => {
    const draft = await blank();
    expect(faultsOf(await forms.save(draft, { smoker: true, packs: 'two', dose: 1 }))).toEqual([
      'packs AnswerNotNumber',
      'dose AnswerUnknownQuestion',
    ]);
    expect((await succeeded(forms.read(draft))).answers).toEqual({});
  });

  test('answers that become hidden leave the data and stay in the history', async () => {
    const draft = await succeeded(forms.save(await succeeded(forms.save(await blank(), HEAVY)), { smoker: false }));
    expect(draft.answers).toEqual({ smoker: false });
    expect(await forms.history(draft, 'advice')).toMatchObject([
      { before: 'Cut down', after: null, by: 'Test coordinator' },
      { before: null, after: 'Cut down' },
    ]);
  });

  test("the server calculates, with earlier forms' answers, whatever is sent", async () => {
    const card = await newCard();
    const first = await assignTo(tenant, card, await addApprovedForm(tenant, { json: onePage(number('base_weight')) }));
    await submitted(tenant, first, { base_weight: 80 });
    const json = onePage(number('weight'), {
      type: 'expression',
      name: 'gain',
      expression: "{weight} - getAnswer('base_weight')",
    });
    const later = await assignTo(tenant, card, await addApprovedForm(tenant, { json }));
    expect((await succeeded(forms.read(later))).context.priorAnswers).toEqual({ base_weight: 80 });
    expect((await succeeded(forms.save(later, { weight: 83.5, gain: 99 }))).answers).toEqual({
      weight: 83.5,
      gain: 3.5,
    });
    const prior = `~/study/${tenant.studyId}/participant/${card.participantId}/formquestion/base_weight/submission`;
    expect((await succeeded(tenant.coordinator.get(prior))).answer).toBe(80);
  });

  test('two people merge, unless they change the same answer', async () => {
    const opened = await succeeded(forms.save(await blank(), HEAVY));
    await succeeded(formsAs(tenant.admin).save(opened, { packs: 3 }));
    expect((await succeeded(forms.save(opened, { advice: 'Stop' }))).answers).toEqual({
      smoker: true,
      packs: 3,
      advice: 'Stop',
    });
    expect((await forms.save(opened, { packs: 4 })).body).toMatchObject({
      status: 409,
      detail: 'Test admin changed the same answers since you opened this form: Packs a day.',
      fields: ['packs'],
      current: { answers: { packs: 3 } },
    });
    expect((await forms.step(opened, 'submit')).body.code).toBe('SubmissionChanged');
  });

  test('a change after submitting needs a reason, and must leave the form valid', async () => {
    const done = await submitted(tenant, await blank(), HEAVY);
    expect(faultsOf(await forms.save(done, { packs: 3 }))).toEqual(['reason ChangeNeedsReason']);
    expect(faultsOf(await forms.save(done, { smoker: null }, 'Unknown'))).toEqual(['smoker AnswerRequired']);
    await succeeded(forms.save(done, { packs: 3 }, 'Misread'));
    expect((await forms.history(done, 'packs'))[0]).toMatchObject({ before: 2, after: 3, reason: 'Misread' });
  });

  test("a file answer holds only this form's own uploads", async () => {
    const one = await addSubmission(tenant, { json: onePage({ type: 'file', name: 'scan' }) });
    const other = await assignTo(tenant, await newCard(), one);
    const path = `~/submission/${one.submissionId}/file`;
    const bytes = simplePdf([['ECG']]);
    const { fileId } = await succeeded(tenant.coordinator.post(path, fileForm(bytes, 'ecg.pdf')));
    const scan = [{ name: 'ecg.pdf', content: fileId }];
    expect(faultsOf(await forms.save(other, { scan }))).toEqual(['scan AnswerFileUnknown']);
    expect((await succeeded(forms.save(one, { scan }))).answers).toEqual({ scan });
    const { url } = await succeeded(tenant.monitor.get(`${path}/${fileId}/sas`));
    expect(new Uint8Array(await (await fetch(new URL(url, tenant.url))).arrayBuffer())).toEqual(bytes);
  });
});

describe('the lifecycles over HTTP', () => {
  const REACH: Record<string, () => Promise<any>> = {
    draft: async () => succeeded(forms.save(await blank(), HEAVY)),
    submitted: async () => submitted(tenant, await blank(), HEAVY),
    issue: async () => succeeded(forms.query(await REACH.submitted!(), 'packs')),
    completed: async () => succeeded(forms.step(await REACH.submitted!(), 'complete')),
  };
  const SEND: Record<string, (submission: any) => Promise<any>> = {
    change: (submission) => forms.save(submission, { packs: 5 }, 'Misread'),
    submit: (submission) => forms.step(submission, 'submit'),
    query: (submission) => forms.query(submission, null),
    complete: (submission) => forms.step(submission, 'complete'),
    unlock: (submission) => forms.step(submission, 'unlock', 'Late result'),
    sign: (submission) => signAs(tenant, tenant.admin, submission),
    unassign: (submission) => forms.step(submission, 'unassign', 'Wrong person'),
  };
  const ALLOWED: Record<string, Record<string, string>> = {
    draft: { change: 'draft', submit: 'submitted', unassign: 'unassigned' },
    submitted: {
      change: 'submitted',
      query: 'issue',
      complete: 'completed',
      sign: 'submitted',
      unassign: 'unassigned',
    },
    issue: { change: 'issue', query: 'issue' },
    completed: { unlock: 'submitted', sign: 'completed' },
  };

  test.each(Object.keys(REACH).flatMap((state) => Object.keys(SEND).map((event) => [state, event])))(
    '%s, %s',
    async (state, event) => {
      const submission = await REACH[state]!();
      const reply = await SEND[event]!(submission);
      const [stored] = await tenant.sql('select state from submissions where id = $1', submission.submissionId);
      const to = ALLOWED[state]![event];
      expect([reply.status < 300 || reply.status, stored.state]).toEqual(to ? [true, to] : [409, state]);
    },
  );

  test.each([
    [[], 'answer', 'answered', 'issue'],
    [[], 'close', 'closed', 'submitted'],
    [[], 'reopen', 409, undefined],
    [['answer'], 'answer', 'answered', 'issue'],
    [['answer'], 'close', 'closed', 'submitted'],
    [['answer'], 'reopen', 'open', 'issue'],
    [['close'], 'answer', 409, undefined],
    [['close'], 'close', 409, undefined],
    [['close'], 'reopen', 'open', 'issue'],
  ])('a query after %j, %s', async (before, event, query, state) => {
    let submission = await REACH.issue!();
    for (const step of before) submission = await succeeded(forms.reply(submission, step));
    const { status, body } = await forms.reply(submission, event);
    expect([body.data?.queries[0].state ?? status, body.data?.state]).toEqual([query, state]);
  });

  test('a form is an issue, and its card says so, until its last query is closed', async () => {
    const twice = await succeeded(forms.query(await REACH.issue!(), 'advice'));
    const once = await succeeded(forms.reply(twice, 'close'));
    expect(once).toMatchObject({ status: 'ISSUE', unresolvedQueries: 1 });
    expect((await boardOf(tenant).read(once)).requiresAttention).toMatchObject({ status: 'openQuery' });
    expect(await succeeded(forms.reply(once, 'close', 'Fine', once.queries[0]))).toMatchObject({ status: 'SUBMITTED' });
    expect((await boardOf(tenant).read(once)).requiresAttention).toBeNull();
  });

  test('unlocking needs a reason, which the steps show', async () => {
    const locked = await REACH.completed!();
    expect((await forms.step(locked, 'unlock')).status).toBe(400);
    expect((await succeeded(forms.step(locked, 'unlock', 'Late result'))).steps).toMatchObject([
      { state: 'draft' },
      { state: 'submitted' },
      { state: 'completed', by: 'Test coordinator' },
      { state: 'submitted', reason: 'Late result' },
    ]);
  });
});

describe('signing', () => {
  test('a signature names its signer, and a change supersedes it for good', async () => {
    const signed = await succeeded(signAs(tenant, tenant.admin, await submitted(tenant, await blank(), HEAVY)));
    expect(signed).toMatchObject({
      isSigned: true,
      signatures: [{ signerName: 'Test admin', meaning: 'signSubmission', supersededAt: null }],
    });
    expect((await signAs(tenant, tenant.admin, signed)).body.code).toBe('SubmissionAlreadySigned');
    const changed = await succeeded(forms.save(signed, { packs: 3 }, 'Misread'));
    expect((await signAs(tenant, tenant.admin, signed)).body.code).toBe('SubmissionChanged');
    const restored = await succeeded(forms.save(changed, { packs: 2 }, 'It was right'));
    expect(restored).toMatchObject({ isSigned: false, signatures: [{ supersededAt: expect.any(String) }] });
  });

  test('a coordinator cannot sign', async () => {
    expect((await signAs(tenant, tenant.coordinator, await submitted(tenant, await blank(), HEAVY))).status).toBe(403);
  });
});

describe('who sees what', () => {
  test("a recruiter learns nothing of conduct's answers, by any call", async () => {
    const done = await submitted(tenant, await blank(...TO_ENROLLED), { ...HEAVY, advice: 'Xylophone' });
    await succeeded(forms.query(await succeeded(forms.save(done, { packs: 3 }, 'Xylophone')), 'packs', 'Xylophone'));
    const { participantId, submissionId } = done;
    for (const path of [
      `~/submission/${submissionId}`,
      `~/submission/${submissionId}/history`,
      `~/activity/history?participantId=${participantId}&size=1000`,
      `~/study/${tenant.studyId}/participant/${participantId}/formquestion/advice/submission`,
    ]) {
      expect((await tenant.recruiter.get(path)).text).not.toContain('Xylophone');
      expect((await tenant.coordinator.get(path)).text).toContain('Xylophone');
    }
    expect(await succeeded(tenant.recruiter.get(assignmentsOf(done)))).toEqual([]);
  });

  test('a monitor reads and cannot write, and the other site finds nothing', async () => {
    const draft = await blank();
    expect((await formsAs(tenant.monitor).read(draft)).status).toBe(200);
    expect((await formsAs(tenant.monitor).save(draft, HEAVY)).status).toBe(403);
    expect((await formsAs(tenant.otherSite).read(draft)).status).toBe(404);
    expect((await succeeded(tenant.otherSite.get(`~/study/${tenant.studyId}/submissions`))).totalElements).toBe(0);
  });

  test('the worklist counts each view', async () => {
    const form = await addApprovedForm(tenant);
    const card = await newCard();
    const late = await assignTo(tenant, card, form, { dueOn: '2020-01-01' });
    await submitted(tenant, await assignTo(tenant, card, form, { dueOn: '2020-01-01' }), HEAVY);
    expect(
      await succeeded(
        tenant.coordinator.get(`~/study/${tenant.studyId}/submissions?view=overdue&formId=${form.formId}`),
      ),
    ).toMatchObject({
      content: [{ submissionId: late.submissionId, participantName: 'Marie Bélanger' }],
      counts: { all: 2, draft: 1, overdue: 1, submitted: 1, issue: 0, toSign: 1, completed: 0 },
    });
    expect((await boardOf(tenant).read(card)).requiresAttention).toMatchObject({ status: 'formOverdue' });
  });
});

test('pre-screening suggests eligibility from the correct answers of the questions that are shown', async () => {
  const { participantId } = await newCard();
  const surveyTemplateKey = tenant.studyId;
  const save = (surveyJson: unknown, staff = tenant.recruiter) =>
    staff.post(`~/participant/${participantId}/survey`, {
      participantId,
      surveyTemplateKey,
      surveyType: 'screening',
      surveyJson,
    });
  const suggestion = async (answers: unknown) => (await succeeded(save(answers))).submission.eligibility.suggestion;
  expect((await save({})).body.code).toBe('NoScreeningForm');
  const json = onePage(
    number('years', { correctMin: 18, correctMax: 65 }),
    { type: 'boolean', name: 'female' },
    { type: 'boolean', name: 'pregnant', correctAnswer: false, visibleIf: '{female} = true' },
  );
  const { formId } = await addApprovedForm(tenant, { json, formType: 'SCREENING' });
  await succeeded(tenant.admin.patch(`~/form/${formId}/isScreening`, { isScreening: true }));
  const read = () =>
    succeeded(tenant.monitor.get(`~/survey?participantId=${participantId}&surveyTemplateKey=${surveyTemplateKey}`));
  expect(await read()).toMatchObject({ form: { json }, submission: null });
  expect(await suggestion({ years: 17 })).toBe('potentiallyIneligible');
  expect(await suggestion('{"years":18}')).toBe('potentiallyEligible');
  expect(await suggestion({ female: true })).toBeNull();
  expect(await suggestion({ pregnant: true })).toBe('potentiallyIneligible');
  expect((await save({ years: 30 }, tenant.monitor)).status).toBe(403);
  expect((await read()).surveyJson).toEqual({ years: 18, female: true, pregnant: true });
  const views = async () =>
    (await succeeded(tenant.admin.get(`~/participant/${participantId}/access-report?kind=view`))).content.filter(
      ({ operation }: any) => operation === 'saveSurvey',
    );
  expect(await views()).toHaveLength(0);
  await succeeded(save({}));
  expect(await views()).toHaveLength(1);
});

test('the worklist is searched and sorted, and a locked name finds nothing', async () => {
  const own = await createTenant();
  const board = boardOf(own);
  const [tracing, vitals] = [
    await addApprovedForm(own, { name: 'Électrocardiogram' }),
    await addApprovedForm(own, { name: 'Vitals' }),
  ];
  await assignTo(own, await board.addCard({ lastName: 'Okafor' }, ...TO_ENROLLED), vitals, { dueOn: '2020-01-01' });
  await submitted(own, await assignTo(own, await board.addCard({ lastName: 'Tremblay' }), tracing), HEAVY);
  const hidden = await board.addCard({ lastName: 'Quorra' });
  await assignTo(own, hidden, vitals, { dueOn: '2021-01-01' });
  const path = `~/participant/${hidden.participantId}`;
  await succeeded(
    own.admin.patch(path, { version: (await succeeded(own.admin.get(path))).version, restrictedProfile: true }),
  );
  const found = async (body: object) =>
    (await succeeded(own.admin.post(`~/study/${own.studyId}/submissions/search`, body))).content.map(
      ({ participantName }: any) => participantName?.split(' ')[1] ?? 'locked',
    );
  expect(await found({})).toEqual(['Okafor', 'locked', 'Tremblay']);
  expect(await found({ sort: 'dueOn,desc' })).toEqual(['Tremblay', 'locked', 'Okafor']);
  expect(await found({ sort: 'participant' })).toEqual(['Okafor', 'Tremblay', 'locked']);
  for (const sort of ['formName', 'state,desc']) expect((await found({ sort }))[0]).toBe('Tremblay');
  expect(await found({ sort: 'queries,desc' })).toHaveLength(3);
  expect(await found({ search: 'trembl' })).toEqual(['Tremblay']);
  expect(await found({ search: 'electro' })).toEqual(['Tremblay']);
  expect(await found({ search: 'hfx-001' })).toEqual(['Okafor']);
  expect(await found({ search: 'Quorra' })).toEqual([]);
});
