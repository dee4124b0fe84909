import { LEVELS, PAGE_KEYS, type Abilities, type Level, type PageKey } from './abilities.ts';

export interface RoleTemplate {
  name: string;
  abilities: Abilities;
  seesAllParticipants?: boolean;
  isDefault?: boolean;
}

const grant = (pages: readonly PageKey[], ...levels: Level[]): Abilities =>
  Object.fromEntries(pages.map((page) => [page, levels]));

const EVERYDAY = grant(['PORTFOLIO', 'NOTIFICATIONS', 'LEARNING', 'DOCUMENT_LIBRARY', 'RESOURCE_LIBRARY'], 'VIEW');
const INSIGHT = grant(['REPORTS', 'RECRUITMENT_DASHBOARD'], 'VIEW');
const TRIAL_WORK = [
  'PARTICIPANTS',
  'SCREENING',
  'STUDY_CONDUCT',
  'DAILY_ACTIVITIES',
  'VISIT_SCHEDULE',
  'STUDY_SCHEDULER',
] as const;
const READER = { ...EVERYDAY, ...grant(TRIAL_WORK, 'VIEW') };
const COORDINATOR = {
  ...EVERYDAY,
  ...INSIGHT,
  ...grant([...TRIAL_WORK, 'ASSIGN_FORMS', 'DOCUMENT_LIBRARY'], 'VIEW', 'CONTRIBUTE', 'OWN'),
};
const reviewerOf = (level: Level): Abilities => ({
  ...READER,
  ...grant(['ADMIN_MENU'], 'VIEW'),
  ...grant(['SCREENING', 'STUDY_CONDUCT', 'ADMIN_FORMS'], 'VIEW', level),
});

/** The roles that a new organisation starts with. */
export const DEFAULT_ROLES = [
  { name: 'Administrator', abilities: grant(PAGE_KEYS, ...LEVELS), seesAllParticipants: true },
  { name: 'Participant Owner', abilities: COORDINATOR, seesAllParticipants: true },
  {
    name: 'Principal Investigator',
    abilities: { ...COORDINATOR, ...grant(['SCREENING', 'STUDY_CONDUCT'], ...LEVELS) },
  },
  { name: 'Coordinator', abilities: COORDINATOR },
  {
    name: 'Recruiter',
    abilities: {
      ...EVERYDAY,
      ...grant(['RECRUITMENT_DASHBOARD'], 'VIEW'),
      ...grant(['DAILY_ACTIVITIES', 'STUDY_SCHEDULER'], 'VIEW', 'CONTRIBUTE'),
      ...grant(['PARTICIPANTS', 'SCREENING'], 'VIEW', 'CONTRIBUTE', 'OWN'),
    },
    isDefault: true,
  },
  { name: 'QC Reviewer', abilities: reviewerOf('REVIEW') },
  { name: 'Medical Reviewer', abilities: reviewerOf('MEDICAL_REVIEW') },
  { name: 'Monitor', abilities: { ...READER, ...INSIGHT } },
  { name: 'Analyst', abilities: { ...grant(['PORTFOLIO'], 'VIEW'), ...INSIGHT } },
] as const satisfies readonly RoleTemplate[];

export type DefaultRoleName = (typeof DEFAULT_ROLES)[number]['name'];
