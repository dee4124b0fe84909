import * as z from 'zod';
import { requiredLine, requiredText } from '../platform/inputs.ts';
import { compactText } from '../platform/text.ts';
import { CONTENT_LANGUAGES } from './content-languages.ts';

export const MAX_TOOLTIPS = 500;

export const tooltipFieldsSchema = z.strictObject({
  term: requiredLine(80, 'TooltipTermRequired'),
  title: requiredLine(120, 'TooltipTitleRequired'),
  definition: requiredText(1000, 'TooltipDefinitionRequired'),
});
export type TooltipFields = z.output<typeof tooltipFieldsSchema>;

export const tooltipSchema = z.object({
  id: z.string(),
  version: z.number(),
  language: z.enum(CONTENT_LANGUAGES),
  term: z.string(),
  title: z.string(),
  definition: z.string(),
  /** The same for all tooltips of a language. */
  published: z.boolean(),
});
export type Tooltip = z.infer<typeof tooltipSchema>;

/** "Pre-screening" and "prescreening" are one term. */
export const isSameTerm = (one: string, other: string): boolean => compactText(one) === compactText(other);
