import * as z from 'zod';
import { failsWith, type FieldFault } from '../platform/faults.ts';
import { oneLine } from '../platform/inputs.ts';
import { abilitiesSchema, uniteAbilities, type Abilities, type PageKey } from './abilities.ts';
import { needsOf } from './granting.ts';

export const MAX_ROLE_NAME_LENGTH = 60;

/** Every page key, in the order and the groups of the ability matrix. */
export const SUBJECT_GROUPS = {
  trialWork: [
    'PORTFOLIO',
    'DAILY_ACTIVITIES',
    'SCREENING',
    'STUDY_CONDUCT',
    'PARTICIPANTS',
    'VISIT_SCHEDULE',
    'STUDY_SCHEDULER',
    'ASSIGN_FORMS',
  ],
  information: [
    'NOTIFICATIONS',
    'REPORTS',
    'RECRUITMENT_DASHBOARD',
    'DOCUMENT_LIBRARY',
    'RESOURCE_LIBRARY',
    'LEARNING',
  ],
  administration: [
    'ADMIN_MENU',
    'ADMIN_ORGANIZATION',
    'ADMIN_SITES',
    'ADMIN_STUDY',
    'ADMIN_USERS',
    'ADMIN_ROLES',
    'ADMIN_FORMS',
    'ADMIN_AUDIT',
    'ADMIN_ANNOUNCEMENTS',
    'ADMIN_LEARNING',
    'LMS_ADMIN',
    'ADMIN_DCT_SETUP',
    'ADMIN',
    'DEV',
  ],
} as const satisfies Record<string, readonly PageKey[]>;

export const roleFieldsSchema = z.strictObject({
  roleName: z.string().overwrite(oneLine).max(MAX_ROLE_NAME_LENGTH).refine(Boolean, failsWith('RoleNameRequired')),
  /** In one order and without repeats, so that the same ticks are the same value. */
  abilities: abilitiesSchema.overwrite((abilities) => uniteAbilities([abilities])),
  /** Participant Owner: lifts the limit to the participants of one's own studies and sites. */
  seesAllParticipants: z.boolean(),
  /** Offered first when someone is invited. An organisation has one. */
  isDefault: z.boolean(),
});
export type RoleFields = z.infer<typeof roleFieldsSchema>;

export const abilityFaults = (abilities: Abilities): FieldFault[] =>
  needsOf(abilities).length === 0 ? [{ field: 'abilities', code: 'NoPermissionChecked' }] : [];
