import * as z from 'zod';

const params = z.record(z.string(), z.union([z.string(), z.number()])).optional();

/** A catalogue error with its English message. */
export const faultSchema = z.object({ code: z.string(), message: z.string(), params });
export const fieldFaultSchema = faultSchema.extend({ field: z.string() });

/** RFC 9457. */
export const problemSchema = z.looseObject({
  type: z.string(),
  title: z.string(),
  status: z.number(),
  code: z.string(),
  detail: z.string(),
  params,
  errors: z.array(fieldFaultSchema).optional(),
});
export type ProblemBody = z.infer<typeof problemSchema>;
