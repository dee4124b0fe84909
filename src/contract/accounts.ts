import * as z from 'zod';
import { foundingSchema } from '#domain/users/founding.ts';
import { anyPassword, newPassword } from '#domain/users/password.ts';
import { mailLanguage, userEmail } from '#domain/users/user-input.ts';
import { defineEndpoint } from './endpoint.ts';
import { MAX_TOKEN_LENGTH } from './signatures.ts';

const token = z.string().max(200);
const perMinute = 60;

const linkSchema = z.object({
  purpose: z.enum(['invitation', 'signIn']),
  /** What must be sent with the token. Someone who has a password proves it, and keeps it. */
  asksFor: z.enum(['newPassword', 'currentPassword', 'accessToken']),
  email: z.string(),
  orgId: z.string(),
  organisationName: z.string(),
});
export type AccountLink = z.infer<typeof linkSchema>;

export const readAccountLink = defineEndpoint({
  name: 'readAccountLink',
  summary: 'What a one-time link is for, without using it up. 410 if it was used, expired or was withdrawn',
  method: 'POST',
  path: '/public/account/link',
  permission: 'public',
  perMinute,
  body: z.strictObject({ token }),
  output: linkSchema,
});

export const redeemAccountLink = defineEndpoint({
  name: 'redeemAccountLink',
  summary: 'Accept an invitation, choose a password or link an Entra ID identity',
  method: 'POST',
  path: '/public/account/set-up',
  permission: 'public',
  perMinute,
  body: z.strictObject({
    token,
    newPassword: newPassword.optional(),
    currentPassword: anyPassword.optional(),
    accessToken: z.string().max(MAX_TOKEN_LENGTH).optional(),
  }),
  output: linkSchema,
});

export const requestPasswordReset = defineEndpoint({
  name: 'requestPasswordReset',
  summary: 'Mail a link for choosing a new password. The answer is the same whether or not the address has an account',
  method: 'POST',
  path: '/public/account/forgotten-password',
  permission: 'public',
  perMinute: 20,
  body: z.strictObject({ email: userEmail, language: mailLanguage }),
  output: z.object({ isMailConfigured: z.boolean() }),
});

export const changePassword = defineEndpoint({
  name: 'changePassword',
  summary: 'Replace a password, and end every session of its account. Wrong guesses count towards the lock-out',
  method: 'POST',
  path: '/public/account/password',
  permission: 'public',
  perMinute,
  body: z.strictObject({ email: userEmail, currentPassword: anyPassword, newPassword }),
  output: z.object({}),
});

export const readFirstRun = defineEndpoint({
  name: 'readFirstRun',
  summary: 'Whether the link that an empty server printed still works',
  method: 'POST',
  path: '/public/first-run/link',
  permission: 'public',
  perMinute,
  body: z.strictObject({ token }),
  output: z.object({ isFederated: z.boolean() }),
});

export const finishFirstRun = defineEndpoint({
  name: 'finishFirstRun',
  summary: 'Create the first organisation, its first site and its administrator',
  method: 'POST',
  path: '/public/first-run',
  permission: 'public',
  perMinute,
  body: foundingSchema.extend({ token, newPassword: newPassword.optional() }),
  /** With Entra ID, the administrator goes on to link their identity through `invitationToken`. */
  output: z.object({ orgId: z.string(), invitationToken: z.string().nullable() }),
  status: 201,
});
