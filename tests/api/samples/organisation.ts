import { succeeded } from '../../support/http.ts';

export default {
  records: {
    tooltipId: async ({ admin }: any) =>
      (await succeeded(admin.post('~/tooltip', { term: 'Lead', title: 'Lead', definition: 'Not yet called.' }))).id,
    statementId: async ({ admin }: any) =>
      (
        await succeeded(
          admin.post('~/consent-statement', { type: 'STAFF_ATTESTATION', statementVersion: '1', text: 'I attest.' }),
        )
      ).id,
  },
  values: { updateOrganisation: () => ({ name: 'Renamed' }) },
};
