import { atStudySite, inOrganisation, inStudy, type Rule } from '../access/permissions.ts';

export const mayExportData = inStudy('STUDY_CONDUCT:VIEW', 'SCREENING:VIEW');
export const mayExportIdentifiers = inOrganisation('PARTICIPANTS:OWN');

/** By a submission's purpose. */
export const MAY_EXPORT_AT_SITE: Record<'screening' | 'conduct', Rule> = {
  screening: atStudySite('SCREENING:VIEW'),
  conduct: atStudySite('STUDY_CONDUCT:VIEW'),
};
