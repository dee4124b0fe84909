import { simplePdf } from '#server/demo/simple-pdf.ts';
import { addApprovedForm, onePage } from '../../support/forms.ts';
import { fileForm, succeeded } from '../../support/http.ts';
import { assignTo, formsAs, submitted } from '../../support/submissions.ts';
import type { Samples } from '../../support/endpoint-samples.ts';

const json = onePage({ type: 'text', name: 'note' });
const scan = (name: string) => fileForm(simplePdf([['Scan']]), `${name}.pdf`);

async function addAnswered(tenant: any, ids: any) {
  const form = await addApprovedForm(tenant, { json, formType: 'SCREENING' });
  await succeeded(tenant.admin.patch(`~/form/${form.formId}/isScreening`, { isScreening: true }));
  return submitted(tenant, await assignTo(tenant, ids, form), { note: ids.secret });
}

export default {
  records: {
    submissionId: async (tenant, ids) => (await addAnswered(tenant, ids)).submissionId,
    queryId: async (tenant, ids) =>
      (await succeeded(formsAs(tenant.admin).query(ids, 'note', ids.secret))).queries[0].queryId,
    answerFileId: async ({ admin }, { submissionId, secret }) =>
      (await succeeded(admin.post(`~/submission/${submissionId}/file`, scan(secret)))).fileId,
    question: async (tenant, ids) => Object.keys((await addAnswered(tenant, ids)).answers)[0]!,
    surveyTemplateKey: async (tenant, ids) => (await addAnswered(tenant, ids)).studyId,
  },
  values: {
    saveAnswers: () => ({ answers: { note: 'Changed' } }),
    saveSurvey: () => ({ surveyJson: { note: 'Changed' }, surveyType: 'screening' }),
    openQuery: () => ({ name: 'note' }),
    listStudySubmissions: ({ submissionId }) => ({ view: submissionId ? 'submitted' : 'all' }),
    searchStudySubmissions: ({ submissionId }) => ({ view: submissionId ? 'submitted' : 'all' }),
  },
  uploads: { addAnswerFile: () => scan('Scan') },
  refusesScripts: ['signSubmission'],
} satisfies Samples;
