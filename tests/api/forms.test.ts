import { createHash } from 'node:crypto';
import { describe, expect, test } from 'vitest';
import { createTenant } from '../support/api.ts';
import { addApprovedForm, addForm, approveForm, onePage, SMOKING } from '../support/forms.ts';
import { succeeded } from '../support/http.ts';
import { inBrowser } from '../support/signing.ts';

const REVISED = onePage({ type: 'text', name: 'brand' });
const EVENTS = ['edit', 'submit', 'sendBack', 'approve', 'approveMedically', 'deactivate', 'reactivate'];
const ALWAYS = { edit: 'draft', deactivate: 'deactivated' };

/** How to reach each state, and where each event leads from it. Every other event is refused. */
const TABLE: Record<string, [string[], Record<string, string>]> = {
  draft: [[], { submit: 'reviewPending', ...ALWAYS }],
  reviewPending: [['submit'], { sendBack: 'draft', approve: 'qcApproved', ...ALWAYS }],
  qcApproved: [['submit', 'approve'], { approveMedically: 'medicalApproved', ...ALWAYS }],
  medicalApproved: [['submit', 'approve', 'approveMedically'], ALWAYS],
  deactivated: [['submit', 'deactivate'], { reactivate: 'reviewPending' }],
};

test('the form lifecycle answers every event in every state', async () => {
  const tenant = await createTenant();
  const signer = await inBrowser(tenant, tenant.admin);
  async function send({ formId, version, formVersionId, integrityKey }: any, event: string) {
    if (event === 'edit') return signer.call('PATCH', `~/form/${formId}`, { version, json: REVISED });
    const meaning = { approve: 'approveFormQc', approveMedically: 'approveFormMedically' }[event];
    const signature = meaning && (await signer.signFor({ meaning, formVersionId, integrityKey }));
    return signer.post(`~/form/${formId}/${event}`, {
      version,
      signature,
      note: event === 'sendBack' ? 'Add units' : undefined,
    });
  }
  async function formAfter(steps: string[]) {
    let form = await addForm(tenant, { isDraft: true });
    for (const step of steps) form = await succeeded(send(form, step));
    return form;
  }
  for (const [state, [way, allowed]] of Object.entries(TABLE)) {
    const untouched = await formAfter(way);
    for (const event of EVENTS) {
      const form = allowed[event] ? await formAfter(way) : untouched;
      const { status } = await send(form, event);
      const after = await succeeded(tenant.admin.get(`~/form/${form.formId}`));
      expect([state, event, status, after.state]).toEqual([
        state,
        event,
        allowed[event] ? 200 : 409,
        allowed[event] ?? state,
      ]);
    }
  }
}, 120_000);

describe('a form', () => {
  test('starts pending at 0.1, and an approved version never changes', async () => {
    const tenant = await createTenant();
    const pending = await addForm(tenant, { json: JSON.stringify(onePage({ type: 'text', name: 'q' })) });
    const inOrder = '{"pages":[{"elements":[{"name":"q","type":"text"}],"name":"page1"}]}';
    expect(pending).toMatchObject({
      formLifecycle: 'PENDING',
      formVersion: '0.1',
      formType: 'DEFAULT',
      integrityKey: createHash('sha256').update(inOrder).digest('hex'),
    });
    const path = `~/form/${pending.formId}`;
    expect((await tenant.admin.post(`${path}/copy`, {})).body.code).toBe('FormNotApproved');

    const approved = await approveForm(tenant, pending);
    const revised = await succeeded(tenant.admin.patch(path, { version: approved.version, json: REVISED }));
    expect(revised).toMatchObject({
      formVersion: '0.2',
      approvedVersion: '0.1',
      formLifecycle: 'PENDING',
      json: REVISED,
    });
    const signed = [{ kind: 'qc', signerName: 'Test admin', signedAt: expect.stringMatching(/^\d{4}-.*Z$/) }];
    expect(await succeeded(tenant.admin.get(`${path}/version/${pending.formVersionId}`))).toMatchObject({
      state: 'qcApproved',
      json: pending.json,
      approvals: signed,
    });
    await expect(
      tenant.sql(`update form_versions set definition = '{}' where id = $1`, pending.formVersionId),
    ).rejects.toThrow(/not allowed/);

    const copy = await succeeded(tenant.admin.post(`${path}/copy`, {}));
    expect(copy).toMatchObject({
      studyId: null,
      formLifecycle: 'APPROVED',
      integrityKey: pending.integrityKey,
      formVersionHistory: [{ approvals: signed }],
    });
  });

  test('a signature approves only the content that was signed', async () => {
    const tenant = await createTenant();
    const { formId, version, formVersionId, integrityKey } = await addForm(tenant);
    const signer = await inBrowser(tenant, tenant.admin);
    const signature = await signer.signFor({ meaning: 'approveFormQc', formVersionId, integrityKey });
    const edited = await succeeded(tenant.admin.patch(`~/form/${formId}`, { version, json: REVISED }));
    const again = await succeeded(tenant.admin.post(`~/form/${formId}/submit`, { version: edited.version }));
    const approve = async (seen: number) =>
      (await signer.post(`~/form/${formId}/approve`, { version: seen, signature })).body.code;
    expect([await approve(version), await approve(again.version)]).toEqual(['FormChanged', 'SignatureInvalid']);
  });

  test('bad input names its place, and two editors lose nothing', async () => {
    const tenant = await createTenant();
    const refusal = async (fields: object) => (await tenant.admin.post('~/form', { name: 'Bad', ...fields })).body;
    expect((await refusal({ json: '{' })).errors).toMatchObject([
      { field: 'json', message: expect.stringContaining('Invalid JSON format please verify JSON') },
    ]);
    expect((await refusal({ json: onePage({ type: 'map', name: 'home' }) })).errors).toMatchObject([
      { field: 'json.pages.0.elements.0.type', message: expect.stringContaining('“home”') },
    ]);
    expect((await refusal({ json: onePage() })).code).toBe('FormEmpty');
    expect((await refusal({ json: SMOKING, name: ' ' })).errors).toMatchObject([{ field: 'name', code: 'Required' }]);

    const { formId, version } = await addForm(tenant);
    const edit = (changes: object) => tenant.admin.patch(`~/form/${formId}`, { version, ...changes });
    await succeeded(edit({ json: REVISED }));
    expect(await succeeded(edit({ name: 'Tobacco' }))).toMatchObject({ name: 'Tobacco', json: REVISED });
    expect((await edit({ json: SMOKING })).body).toMatchObject({
      code: 'EditConflict',
      conflicts: [{ field: 'json', theirs: REVISED, yours: SMOKING }],
    });
  });

  test('a study has one default pre-screening form, and the list searches and filters', async () => {
    const tenant = await createTenant();
    const first = await addApprovedForm(tenant, { name: 'Présélection', formType: 'SCREENING', tags: ['Eligibility'] });
    const second = await addApprovedForm(tenant, { name: 'Short screen', formType: 'SCREENING' });
    const pending = await addForm(tenant, { name: 'Unapproved', formType: 'SCREENING' });
    await addForm(tenant, { name: 'In the library', studyId: null });
    const choose = ({ formId }: any) => tenant.admin.patch(`~/form/${formId}/isScreening`, { isScreening: true });
    const names = async (query: string, keep: (form: any) => boolean = Boolean) =>
      (await succeeded(tenant.admin.get(`~/forms?${query}`))).content.filter(keep).map(({ name }: any) => name);
    const ofStudy = `studyId=${tenant.studyId}`;

    expect((await choose(pending)).body.code).toBe('FormNotApproved');
    await Promise.all([choose(first), choose(second)].map((reply) => succeeded(reply)));
    expect(await names(ofStudy, ({ isScreening }) => isScreening)).toHaveLength(1);
    const { version } = await succeeded(choose(second));
    await succeeded(tenant.admin.post(`~/form/${second.formId}/deactivate`, { version }));
    expect(await names(ofStudy, ({ isPrescreenExist }) => !isPrescreenExist)).toEqual(['Présélection', 'Unapproved']);

    expect(await names('formType=DEFAULT')).toEqual(['In the library']);
    expect(await names('everywhere=true&search=PRESEL+eligib')).toEqual(['Présélection']);
    expect(await names(`${ofStudy}&search=%25`)).toEqual([]);
    expect(await names(`${ofStudy}&isUsable=true&tag=Eligibility`)).toEqual(['Présélection']);
    expect(await names(`${ofStudy}&state=deactivated`)).toEqual(['Short screen']);
  });
});
