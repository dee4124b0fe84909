import * as z from 'zod';
import { SCAN_RESULTS } from './scan.ts';

/** One stored file, as a list shows it. */
export const storedFileSchema = z.object({
  fileId: z.string(),
  fileName: z.string(),
  contentType: z.string(),
  size: z.number(),
  malwareScanResult: z.enum(SCAN_RESULTS),
});
