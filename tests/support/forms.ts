import { succeeded } from './http.ts';
import { inBrowser } from './signing.ts';
import type { Tenant } from './tenant.ts';

export const onePage = (...elements: object[]) => ({ pages: [{ name: 'page1', elements }] });

/** Smoker shows packs, and more than one pack shows the advice. */
export const SMOKING = onePage(
  { type: 'boolean', name: 'smoker', title: 'Do you smoke?', isRequired: true },
  {
    type: 'text',
    inputType: 'number',
    name: 'packs',
    title: 'Packs a day',
    min: 0,
    max: 10,
    visibleIf: '{smoker} = true',
  },
  { type: 'comment', name: 'advice', title: 'Advice given', visibleIf: '{packs} > 1' },
);

/** In the tenant's study, as Review Pending. */
export const addForm = (tenant: Tenant, fields: object = {}) =>
  succeeded(tenant.admin.post('~/form', { name: 'Smoking', studyId: tenant.studyId, json: SMOKING, ...fields }));

const signers = new WeakMap<Tenant, ReturnType<typeof inBrowser>>();

/** With the administrator's real signature. */
export async function approveForm(tenant: Tenant, { formId, version, formVersionId, integrityKey }: any, kind = 'qc') {
  if (!signers.has(tenant)) signers.set(tenant, inBrowser(tenant, tenant.admin));
  const signer = await signers.get(tenant)!;
  const [meaning, act] = kind === 'qc' ? ['approveFormQc', 'approve'] : ['approveFormMedically', 'approveMedically'];
  const signature = await signer.signFor({ meaning, formVersionId, integrityKey });
  return succeeded(signer.post(`~/form/${formId}/${act}`, { version, signature }));
}

export const addApprovedForm = async (tenant: Tenant, fields: object = {}) =>
  approveForm(tenant, await addForm(tenant, fields));
