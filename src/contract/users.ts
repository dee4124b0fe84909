import * as z from 'zod';
import { inAdmin } from '#domain/access/permissions.ts';
import { pageOf } from '#domain/platform/paging.ts';
import { version } from '#domain/platform/values.ts';
import { mailLanguage, newUserSchema, userFieldsSchema } from '#domain/users/user-input.ts';
import { userFiltersSchema, userQuerySchema, userSchema } from '#domain/users/user.ts';
import { defineEndpoint } from './endpoint.ts';

export const listUsers = defineEndpoint({
  name: 'listUsers',
  summary: "The organisation's staff, found by name or e-mail address",
  method: 'GET',
  path: '/org/:orgId/admin/users',
  permission: inAdmin('ADMIN_USERS:VIEW', 'ADMIN_STUDY:VIEW'),
  query: userQuerySchema,
  output: pageOf(userSchema),
});

const mayView = inAdmin('ADMIN_USERS:VIEW');
const mayEdit = inAdmin('ADMIN_USERS:CONTRIBUTE', 'ADMIN_USERS:OWN');
const mayRemove = inAdmin('ADMIN_USERS:OWN');

/** `outbox`: no mail server is configured, so the message was not sent. */
export const deliverySchema = z.enum(['queued', 'outbox']);
export type Delivery = z.infer<typeof deliverySchema>;

const userDetailSchema = userSchema.extend({
  /** How people sign in to this deployment. */
  type: z.enum(['IN_APP', 'FEDERATED']),
  /** False when the user holds more than the caller does. */
  mayManage: z.boolean(),
});
export type UserDetail = z.infer<typeof userDetailSchema>;

const mailedUserSchema = userDetailSchema.extend({ delivery: deliverySchema.nullable() });
export type MailedUser = z.infer<typeof mailedUserSchema>;

export const exportUsers = defineEndpoint({
  name: 'exportUsers',
  summary: 'The filtered list as CSV',
  method: 'GET',
  path: '/org/:orgId/admin/users/export',
  permission: mayView,
  query: userFiltersSchema,
  output: { download: 'text/csv; charset=utf-8' },
});

const placesSchema = z.object({
  sites: z.array(z.object({ siteId: z.string(), siteName: z.string() })),
  studySites: z.array(
    z.object({ studyId: z.string(), studyName: z.string(), siteId: z.string(), siteName: z.string() }),
  ),
});
export type UserPlaces = z.infer<typeof placesSchema>;

export const listUserPlaces = defineEndpoint({
  name: 'listUserPlaces',
  summary: 'The sites and study sites at which a user can work',
  method: 'GET',
  path: '/org/:orgId/admin/users/places',
  permission: mayView,
  output: placesSchema,
});

export const getUser = defineEndpoint({
  name: 'getUser',
  summary: 'One user',
  method: 'GET',
  path: '/org/:orgId/admin/user/:userId',
  permission: mayView,
  output: userDetailSchema,
});

export const inviteUser = defineEndpoint({
  name: 'inviteUser',
  summary: 'Add a user and mail them a one-time link. They have no access until they accept',
  method: 'POST',
  path: '/org/:orgId/admin/user',
  permission: mayEdit,
  body: newUserSchema.extend({ language: mailLanguage }),
  output: mailedUserSchema,
  status: 201,
});

export const updateUser = defineEndpoint({
  name: 'updateUser',
  summary: 'Change a user. 409 if one of the same fields changed since that version',
  method: 'PATCH',
  path: '/org/:orgId/admin/user/:userId',
  permission: mayEdit,
  body: userFieldsSchema.partial().extend({ version }),
  output: userDetailSchema,
});

export const changeUserStatus = defineEndpoint({
  name: 'changeUserStatus',
  summary: 'Deactivate or reactivate a user. Someone who had not joined is invited again',
  method: 'POST',
  path: '/org/:orgId/admin/user/:userId/status',
  permission: mayRemove,
  body: z.strictObject({ event: z.enum(['deactivate', 'reactivate']), language: mailLanguage }),
  output: mailedUserSchema,
});

export const resendInvitation = defineEndpoint({
  name: 'resendInvitation',
  summary: 'Mail an invited user a new link, which replaces the earlier one',
  method: 'POST',
  path: '/org/:orgId/admin/user/:userId/invitation',
  permission: mayEdit,
  body: z.strictObject({ language: mailLanguage }),
  output: mailedUserSchema,
});

export const sendSignInLink = defineEndpoint({
  name: 'sendSignInLink',
  summary: 'Mail an active user a one-time link to choose a password, or to link their Entra ID identity',
  method: 'POST',
  path: '/org/:orgId/admin/user/:userId/sign-in-link',
  permission: mayEdit,
  body: z.strictObject({ language: mailLanguage }),
  output: mailedUserSchema,
});
