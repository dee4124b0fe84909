import { inAnyRole, type Rule } from '../access/permissions.ts';

export const REPORT_TYPES = [
  'recruitment',
  'portfolio',
  'study',
  'demographics',
  'enrolment',
  'recruitment-source',
  'lms-completion',
  'site-status',
  'users',
  'top-conditions',
] as const;
export type ReportType = (typeof REPORT_TYPES)[number];

export const MAY_SEE_INSIGHTS = inAnyRole('REPORTS:VIEW', 'RECRUITMENT_DASHBOARD:VIEW');

export const ruleFor = (report: ReportType, where: Rule['where']): Rule => ({
  where,
  anyOf: [report === 'recruitment' ? 'RECRUITMENT_DASHBOARD:VIEW' : 'REPORTS:VIEW'],
});

export const needsStudy = (report: ReportType): boolean => ['recruitment', 'study', 'enrolment'].includes(report);
export const hasPeriod = (report: ReportType): boolean => !['recruitment', 'lms-completion', 'users'].includes(report);
export const hasPopulation = (report: ReportType): boolean => report === 'demographics' || report === 'top-conditions';

/** `database` is everyone whom the viewer can see, in a study or not. */
export const POPULATIONS = ['candidates', 'enrolled', 'database'] as const;
