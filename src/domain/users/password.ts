import * as z from 'zod';
import { failsWith } from '../platform/faults.ts';

const MAX_PASSWORD_LENGTH = 256;

export const PASSWORD_RULES = {
  length: /^.{8}/su,
  upper: /\p{Lu}/u,
  lower: /\p{Ll}/u,
  digit: /\d/,
  symbol: /[#?!@$%^&*-]/,
};

/** Signing in never checks the rule. */
export const anyPassword = z.string().min(1).max(MAX_PASSWORD_LENGTH);

export const newPassword = z
  .string()
  .max(MAX_PASSWORD_LENGTH, { abort: true })
  .refine((text) => Object.values(PASSWORD_RULES).every((rule) => rule.test(text)), failsWith('PasswordTooWeak'));
