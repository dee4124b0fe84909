import * as z from 'zod';
import { OPTION_LISTS, optionSchema, type OptionList } from './options.ts';
import { COLOURS } from './palette.ts';

export const MAX_OPTION_TITLE_LENGTH = 60;
/** In each list, beside the system's. */
export const MAX_OWN_OPTIONS = 30;

export const isColumnList = (list: OptionList): list is 'column' | 'conductColumn' =>
  list === 'column' || list === 'conductColumn';

export const isSameTitle = (one: string, other: string): boolean => {
  const plain = (title: string): string => title.normalize('NFKC').replaceAll(/\s+/g, ' ').trim().toLowerCase();
  return plain(one) === plain(other);
};

export const optionFieldsSchema = z.object({
  title: z.string().trim().min(1).max(MAX_OPTION_TITLE_LENGTH),
  colour: z.enum(COLOURS),
  /** For a column: the `belongsTo` of the system column whose stage it is part of. */
  belongsTo: z.string().max(MAX_OPTION_TITLE_LENGTH).nullable(),
});
export type OptionFields = z.infer<typeof optionFieldsSchema>;

export const configuredOptionSchema = optionSchema.extend({
  ...optionFieldsSchema.omit({ title: true }).shape,
  version: z.number(),
  /** It came with the study, or is a visit's column, so it cannot be changed. */
  isSystem: z.boolean(),
  /** How many cards have it, at every site. Null for a system entry. */
  cards: z.number().nullable(),
});
export type ConfiguredOption = z.infer<typeof configuredOptionSchema>;

export const configurationSchema = z.record(z.enum(OPTION_LISTS), z.array(configuredOptionSchema));
export type BoardConfiguration = z.infer<typeof configurationSchema>;
