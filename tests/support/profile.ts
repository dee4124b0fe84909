import { simplePdf } from '#server/demo/simple-pdf.ts';
import { fileForm } from './http.ts';

export const ANY_STUDY = 'AGREEMENT_TO_CONTACT_FOR_ANY_STUDY';
export const AREA_ONLY = 'AGREEMENT_TO_BE_CONTACTED_BY_MEDICAL_CONDITION_AREA_ONLY';
export const SIGNED_PDF = Buffer.from(simplePdf([['I agree to be contacted.']]));
export const THERAPY = { therapyName: 'Metformin', isBaselineMedication: true, isContinuingEndStudy: false };

export const signedForm = (type = ANY_STUDY, name = 'Consent.pdf', content: Uint8Array | string = SIGNED_PDF) =>
  fileForm(content, name, { type });
