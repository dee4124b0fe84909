import * as z from 'zod';

export const PAGE_KEYS = [
  'DAILY_ACTIVITIES',
  'SCREENING',
  'STUDY_CONDUCT',
  'PARTICIPANTS',
  'NOTIFICATIONS',
  'PORTFOLIO',
  'VISIT_SCHEDULE',
  'STUDY_SCHEDULER',
  'ADMIN',
  'ADMIN_MENU',
  'ADMIN_ORGANIZATION',
  'ADMIN_STUDY',
  'ADMIN_USERS',
  'ADMIN_FORMS',
  'ADMIN_AUDIT',
  'ADMIN_SITES',
  'ADMIN_ROLES',
  'ASSIGN_FORMS',
  'ADMIN_ANNOUNCEMENTS',
  'REPORTS',
  'RECRUITMENT_DASHBOARD',
  'LEARNING',
  'ADMIN_LEARNING',
  'LMS_ADMIN',
  'DOCUMENT_LIBRARY',
  'RESOURCE_LIBRARY',
  'ADMIN_DCT_SETUP',
  'DEV',
] as const;

/** Independent ticks: Own does not imply View. */
export const LEVELS = ['VIEW', 'CONTRIBUTE', 'OWN', 'REVIEW', 'MEDICAL_REVIEW'] as const;

export type PageKey = (typeof PAGE_KEYS)[number];
export type Level = (typeof LEVELS)[number];
export type Need = `${PageKey}:${Level}`;

/** A level may be repeated. */
const MAX_LISTED_LEVELS = 100;
export const abilitiesSchema = z.partialRecord(z.enum(PAGE_KEYS), z.array(z.enum(LEVELS)).max(MAX_LISTED_LEVELS));
export type Abilities = z.infer<typeof abilitiesSchema>;

export function holds(abilities: Abilities, need: Need): boolean {
  const [page, level] = need.split(':') as [PageKey, Level];
  return abilities[page]?.includes(level) ?? false;
}

export function uniteAbilities(all: readonly Abilities[]): Abilities {
  const united: Abilities = {};
  for (const page of PAGE_KEYS) {
    const levels = LEVELS.filter((level) => all.some((abilities) => abilities[page]?.includes(level)));
    if (levels.length > 0) united[page] = levels;
  }
  return united;
}
