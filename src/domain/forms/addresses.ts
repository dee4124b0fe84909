import type { FormSummary } from './form.ts';

export const formAddress = ({ formId, studyId }: Pick<FormSummary, 'formId' | 'studyId'>): string =>
  studyId ? `/admin/studies/edit/${studyId}/form/${formId}` : `/admin/form/${formId}`;

export const newFormAddress = (studyId?: string): string => `/admin/form/new${studyId ? `?studyId=${studyId}` : ''}`;
