import { Problem } from '#server/platform/http/problem.ts';

// Readers accept a little rubbish at either end, and scanners and mail gateways add some.
const HEADER_WITHIN = 1024;
const TRAILER_WITHIN = 65_536;

export const isPdf = (bytes: Buffer): boolean => /%PDF-\d\.\d/.test(bytes.toString('latin1', 0, HEADER_WITHIN));

/** Refuses a file of another kind, whatever it is called, and a PDF that was cut short or has no document in it. */
export function requirePdf(bytes: Buffer): void {
  if (bytes.length === 0) throw new Problem(400, 'UploadEmpty');
  if (!isPdf(bytes)) throw new Problem(415, 'FileNotPdf');
  requirePdfEnd(bytes);
  if (!bytes.includes('/Root')) throw new Problem(400, 'FileDamaged');
}

export function requirePdfEnd(bytes: Buffer): void {
  const ending = bytes.toString('latin1', Math.max(0, bytes.length - TRAILER_WITHIN));
  if (!/startxref\s+\d+\s*%%EOF/.test(ending)) throw new Problem(400, 'FileDamaged');
}
