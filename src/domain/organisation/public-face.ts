import * as z from 'zod';
import { themeSchema } from './branding.ts';

/** What anyone may know of an organisation. */
export const publicFaceSchema = z.object({
  name: z.string(),
  customUrl: z.string(),
  webPageTitle: z.string(),
  /** An address, as is `faviconFile`. */
  logoFile: z.string().nullable(),
  faviconFile: z.string().nullable(),
  theme: themeSchema,
  termsOfUseUrl: z.string().nullable(),
  privacyPolicyUrl: z.string().nullable(),
});
export type PublicFace = z.infer<typeof publicFaceSchema>;
