import * as z from 'zod';
import { pagingFields, sortField } from '../platform/paging.ts';
import { id } from '../platform/values.ts';

export const USER_STATUSES = ['invited', 'active', 'deactivated'] as const;
export type UserStatus = (typeof USER_STATUSES)[number];

export const LMS_ROLES = ['LEARNER', 'INSTRUCTOR', 'ADMINISTRATOR'] as const;
export type LmsRole = (typeof LMS_ROLES)[number];

export const MAX_USER_SEARCH_LENGTH = 200;

export const userSchema = z.object({
  userId: z.string(),
  /** The same value as `userId`. */
  uid: z.string(),
  firstName: z.string(),
  lastName: z.string(),
  email: z.string(),
  phone: z.string().nullable(),
  roleId: z.string(),
  roleName: z.string(),
  lmsRole: z.enum(LMS_ROLES).nullable(),
  homeSiteId: z.string().nullable(),
  homeSiteName: z.string().nullable(),
  status: z.enum(USER_STATUSES),
  hasJoined: z.boolean(),
  /** To within five minutes. */
  lastActive: z.string().nullable(),
  invitationExpiresAt: z.string().nullable(),
  studySites: z.array(z.object({ studyId: z.string(), siteId: z.string() })),
  version: z.number(),
});
export type User = z.infer<typeof userSchema>;

export const userFiltersSchema = z.object({
  search: z.string().max(MAX_USER_SEARCH_LENGTH).optional(),
  status: z.enum(USER_STATUSES).optional(),
  roleId: id.optional(),
  homeSiteId: id.optional(),
  sort: sortField(['lastName', 'firstName', 'email', 'roleName', 'status', 'lastActive']).default('lastName'),
});
export type UserFilters = z.infer<typeof userFiltersSchema>;

export const userQuerySchema = userFiltersSchema.extend(pagingFields);
export type UserQuery = z.infer<typeof userQuerySchema>;
