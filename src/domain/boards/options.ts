import * as z from 'zod';

export type BoardKind = 'recruitment' | 'conduct';

export const OPTION_LISTS = ['column', 'status', 'reason', 'conductColumn', 'conductStatus', 'source'] as const;
export type OptionList = (typeof OPTION_LISTS)[number];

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

export const columnSchema = optionSchema.extend({
  /** Its stage: a lifecycle state or a visit's id. A visit's own column has that id too. */
  belongsTo: z.string(),
  /** The column of an eConsent visit. */
  needsActiveStatus: z.boolean().optional(),
});
export type BoardColumn = z.infer<typeof columnSchema>;

/** Each stage's column, then those that the study added to that stage. */
export const columnsByStage = <Column extends BoardColumn>(
  stages: readonly Column[],
  own: readonly Column[],
): Column[] => stages.flatMap((stage) => [stage, ...own.filter(({ belongsTo }) => belongsTo === stage.belongsTo)]);

/** The kinds that only a correction leaves. */
const FINAL_KINDS: readonly (string | null)[] = ['enrolled', 'notEnrolled', 'completed', 'withdrawn', 'lostToFollowUp'];

export const isFinalColumn = ({ kind }: Pick<BoardOption, 'kind'>): boolean => FINAL_KINDS.includes(kind);

/** A card shows these because of what happened to it. Nobody picks them. */
const DERIVED_STATUSES: readonly (string | null)[] = ['screeningFailure', ...FINAL_KINDS];

export const isChosenByHand = ({ kind }: BoardOption): boolean => !DERIVED_STATUSES.includes(kind);

/** Callers may name an entry by its id, its kind or its title. */
export function findOption(options: readonly BoardOption[], name: string): BoardOption | undefined {
  const wanted = name.trim().toLowerCase();
  return options.find(({ id, kind, title }) => [id, kind?.toLowerCase(), title.toLowerCase()].includes(wanted));
}
