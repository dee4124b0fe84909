/** Why someone failed screening, in a form that a sponsor can be sent. */
export const FAILURE_CODES = [
  'INCLUSION_NOT_MET',
  'EXCLUSION_MET',
  'CONSENT_WITHDRAWN',
  'LOST_TO_FOLLOW_UP',
  'INVESTIGATOR_DECISION',
  'OTHER',
] as const;
export type FailureCode = (typeof FAILURE_CODES)[number];
