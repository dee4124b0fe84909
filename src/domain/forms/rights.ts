import { inAdmin } from '../access/permissions.ts';

export const mayViewForms = inAdmin('ADMIN_FORMS:VIEW');
export const mayEditForms = inAdmin('ADMIN_FORMS:CONTRIBUTE', 'ADMIN_FORMS:OWN');
export const mayDeactivateForms = inAdmin('ADMIN_FORMS:OWN');
export const mayReviewForms = inAdmin('ADMIN_FORMS:REVIEW');
export const mayReviewFormsMedically = inAdmin('ADMIN_FORMS:MEDICAL_REVIEW');
