import { simplePdf } from '#server/demo/simple-pdf.ts';
import { addApprovedForm, onePage } from './forms.ts';
import { fileForm, succeeded } from './http.ts';
import type { Staff, Tenant } from './tenant.ts';

export async function addHandbook({ admin }: Tenant) {
  await succeeded(admin.post('~/resource-library/folder', { path: '/', folderName: 'Training' }));
  const handbook = fileForm(simplePdf([['Handbook']]), 'Handbook.pdf', { path: '/Training' });
  return (await succeeded(admin.post('~/resource-library/files', handbook))).id;
}

export const addQuiz = async (tenant: Tenant) =>
  (
    await addApprovedForm(tenant, {
      name: 'Consent quiz',
      studyId: undefined,
      json: onePage(
        {
          type: 'radiogroup',
          name: 'first',
          title: 'What comes first?',
          choices: ['Consent', 'Dosing'],
          correctAnswer: 'Consent',
        },
        { type: 'text', name: 'word', title: 'The password', validationAnswers: ['zebra'] },
        { type: 'text', name: 'hours', title: 'Hours to report', inputType: 'number', correctMin: 24, correctMax: 24 },
      ),
    })
  ).formId;

export const addCourse = ({ admin }: Tenant, fields: object) =>
  succeeded(admin.post('~/admin/courses', { title: 'Éthique', minutes: 30, ...fields }));

export async function assignTo({ admin }: Tenant, { courseId }: any, { userId }: Staff, dueDate?: string) {
  const learners = await succeeded(
    admin.post(`~/admin/courses/${courseId}/assignments`, { userIds: [userId], dueDate }),
  );
  return learners.find((learner) => learner.userId === userId).courseAssignmentId as string;
}
