import * as z from 'zod';
import { SCAN_RESULTS } from '../files/scan.ts';
import { AGREEMENT_TYPES } from './contact-state.ts';

export const MAX_AGREEMENT_MEGABYTES = 5;
export const AGREEMENT_LINK_MINUTES = 60;

/** A signed form that staff uploaded, or a statement agreed to on a public page. */
export const agreementKindSchema = z.object({
  source: z.enum(['UPLOAD', 'WEB']),
  participantContactAgreementType: z.enum(AGREEMENT_TYPES),
});
export type AgreementKind = z.infer<typeof agreementKindSchema>;

export const agreementSchema = agreementKindSchema.extend({
  id: z.string(),
  version: z.number(),
  dateAdded: z.string(),
  fileId: z.string().nullable(),
  malwareScanResult: z.enum(SCAN_RESULTS).nullable(),
  filename: z.string().nullable(),
  fileSize: z.number().nullable(),
  contentType: z.string().nullable(),
  /** The very words that the person read. */
  statement: z.object({ statementVersion: z.string(), language: z.string(), text: z.string() }).nullable(),
});
export type Agreement = z.infer<typeof agreementSchema>;
