import * as z from 'zod';

export const MEASURES = [
  'people',
  'candidates',
  'added',
  'screened',
  'inScreening',
  'screenFailures',
  'enrolled',
  'randomised',
  'onStudy',
  'completed',
  'left',
  'scheduled',
  'missed',
  'cancelled',
  'assigned',
  'inProgress',
  'finished',
  'overdue',
  'active',
  'invited',
  'deactivated',
  'owned',
] as const;
export type Measure = (typeof MEASURES)[number];

export const TABLE_NAMES = [
  'funnel',
  'weeks',
  'studies',
  'stages',
  'standing',
  'reasons',
  'visits',
  'age',
  'gender',
  'sex',
  'months',
  'sources',
  'learners',
  'sites',
  'roles',
  'staff',
  'conditions',
] as const;
export type TableName = (typeof TABLE_NAMES)[number];

/** What a row says besides its counts. A share is a percentage. */
const factsSchema = z
  .object({
    trialId: z.string(),
    code: z.string(),
    study: z.string(),
    role: z.string(),
    studyState: z.string(),
    siteState: z.string(),
    userStatus: z.string(),
    lastActive: z.string(),
    goal: z.number(),
    enrolledSoFar: z.number(),
    share: z.number(),
    enrolledShare: z.number(),
    finishedShare: z.number(),
  })
  .partial();
export type Fact = keyof z.infer<typeof factsSchema>;
export const FACTS = Object.keys(factsSchema.shape) as Fact[];

const rowSchema = factsSchema.extend({
  /** Names the row when asking for its people. */
  key: z.string(),
  /** Users' own words, or else `kind` is a code to translate. */
  label: z.string().optional(),
  kind: z.string().optional(),
  /** One for each of the table's measures. */
  counts: z.array(z.number()),
});
export type ReportRow = z.infer<typeof rowSchema>;

export const tableSchema = z.object({
  name: z.enum(TABLE_NAMES),
  measures: z.array(z.enum(MEASURES)),
  rows: z.array(rowSchema),
});
export type ReportTable = z.infer<typeof tableSchema>;

/** In the others, one person can be in several rows. */
export const addsUp = ({ name }: Pick<ReportTable, 'name'>): boolean => name !== 'funnel' && name !== 'conditions';

export const totalsOf = ({ measures, rows }: ReportTable): number[] =>
  measures.map((_, column) => rows.reduce((sum, { counts }) => sum + (counts[column] ?? 0), 0));
