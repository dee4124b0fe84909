import { addForm, SMOKING } from '../../support/forms.ts';

export default {
  records: {
    formId: async (tenant: any) => (await addForm(tenant)).formId,
    formVersionId: async (tenant: any, ids: any) =>
      (await tenant.admin.get(`~/form/${ids.formId ?? (await addForm(tenant)).formId}`)).body.data.formVersionId,
  },
  values: {
    addForm: () => ({ name: 'Smoking', json: SMOKING }),
    listForms: () => ({ state: 'draft' }),
    exportForms: () => ({ state: 'draft' }),
    approveForm: () => ({ version: 2 }),
    approveFormMedically: () => ({ version: 2 }),
  },
  refusesScripts: ['approveForm', 'approveFormMedically'],
};
