import * as z from 'zod';

export type OptionList = 'column' | 'status' | 'source' | 'reason';

/** A column, status, referral source or not-enrolled reason of one study. */
export const optionSchema = z.object({
  id: z.string(),
  studyId: z.string(),
  /** Set for a system entry, whose title screens translate. A column's kind is its lifecycle state. */
  kind: z.string().nullable(),
  title: z.string(),
  textColor: z.string(),
  backgroundColor: z.string(),
});
export type BoardOption = z.infer<typeof optionSchema>;

export type BoardOptions = Record<OptionList, BoardOption[]>;

/** A card shows these because of what happened to it. Nobody picks them. */
const DERIVED_STATUSES: readonly (string | null)[] = ['screeningFailure', 'enrolled', 'notEnrolled'];

export const isChosenByHand = ({ kind }: BoardOption): boolean => !DERIVED_STATUSES.includes(kind);

/** Callers may name an entry by its id, its kind or its title. */
export function findOption(options: readonly BoardOption[], name: string): BoardOption | undefined {
  const wanted = name.trim().toLowerCase();
  return options.find(({ id, kind, title }) => [id, kind?.toLowerCase(), title.toLowerCase()].includes(wanted));
}
