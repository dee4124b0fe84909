export const ANY_STUDY = 'AGREEMENT_TO_CONTACT_FOR_ANY_STUDY';
export const CONDITION_AREA_ONLY = 'AGREEMENT_TO_BE_CONTACTED_BY_MEDICAL_CONDITION_AREA_ONLY';
export const AGREEMENT_TYPES = [ANY_STUDY, CONDITION_AREA_ONLY] as const;
export type AgreementType = (typeof AGREEMENT_TYPES)[number];

/** `known`: no agreement, but in one of the reader's own studies, so they may be contacted about that one. */
export type ContactState = 'deceased' | 'doNotContact' | 'anyStudy' | 'conditionArea' | 'known' | 'notContactable';

export interface ContactFacts {
  /** The widest of the person's agreements. */
  contactAgreement: AgreementType | null;
  doNotContact: boolean;
  deceased: boolean;
  inMyStudies?: boolean;
}

export function contactStateOf({ contactAgreement, doNotContact, deceased, inMyStudies }: ContactFacts): ContactState {
  if (deceased) return 'deceased';
  if (doNotContact) return 'doNotContact';
  if (contactAgreement === ANY_STUDY) return 'anyStudy';
  if (contactAgreement === CONDITION_AREA_ONLY) return 'conditionArea';
  return inMyStudies ? 'known' : 'notContactable';
}
