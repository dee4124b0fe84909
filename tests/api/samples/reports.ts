import type { Samples } from '../../support/endpoint-samples.ts';

const everyone = { from: '2000-01-01', to: '2100-01-01', population: 'candidates' };

export default {
  records: { report: () => Promise.resolve('portfolio') },
  values: {
    getReport: () => everyone,
    listReportPeople: ({ studyId }) => ({
      ...everyone,
      table: 'studies',
      row: studyId,
      measure: 'candidates',
      page: 0,
    }),
  },
} satisfies Samples;
