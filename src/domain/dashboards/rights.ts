import { anyMember, inAdmin, inAnyRole, inOrganisation, inStudy, type Rule } from '../access/permissions.ts';

/** The rule for the organisation's variant, then for a study's. */
export type Rules = readonly [organisation: Rule, study: Rule];

export const ruleAt = (rules: Rules, studyId: string | undefined): Rule => rules[studyId ? 1 : 0];

const FIGURES = ['PORTFOLIO:VIEW', 'REPORTS:VIEW', 'RECRUITMENT_DASHBOARD:VIEW'] as const;

export const MAY_SEE_DASHBOARD: Rules = [anyMember, inStudy()];
export const MAY_SEE_FIGURES: Rules = [inAnyRole(...FIGURES), inStudy(...FIGURES)];
export const MAY_SEE_DOCUMENTS: Rules = [
  inOrganisation('DOCUMENT_LIBRARY:VIEW', 'RESOURCE_LIBRARY:VIEW'),
  inStudy('DOCUMENT_LIBRARY:VIEW'),
];
export const MAY_EDIT_DASHBOARD: Rules = [
  inAdmin('ADMIN_ORGANIZATION:CONTRIBUTE', 'ADMIN_ORGANIZATION:OWN'),
  inAdmin('ADMIN_STUDY:CONTRIBUTE', 'ADMIN_STUDY:OWN'),
];

export const MAY_LIST_ANNOUNCEMENTS = inAdmin('ADMIN_ANNOUNCEMENTS:VIEW', 'ADMIN_STUDY:VIEW');
export const MAY_ANNOUNCE = inAdmin(
  'ADMIN_ANNOUNCEMENTS:CONTRIBUTE',
  'ADMIN_ANNOUNCEMENTS:OWN',
  'ADMIN_STUDY:CONTRIBUTE',
  'ADMIN_STUDY:OWN',
);
