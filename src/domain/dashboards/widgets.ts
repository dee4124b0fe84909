import * as z from 'zod';
import { MAX_RECENT_DAYS } from '../library/rules.ts';
import { label, orBlank } from '../platform/inputs.ts';

export const MAX_LEADERBOARD_ROWS = 100;
export const MAX_IMAGE_MEGABYTES = 5;
export const MAX_IMAGE_DESCRIPTION = 300;
const MAX_COUNT = 10_000_000;

export const WIDGET_IMAGE_TYPES: readonly string[] = [
  'image/png',
  'image/apng',
  'image/jpeg',
  'image/tiff',
  'image/gif',
  'image/svg+xml',
  'image/webp',
];

/** A number box that was left empty gives blank text. */
const required = (schema: z.ZodNumber): z.ZodType<number> =>
  z.preprocess((value) => (value === '' ? undefined : value), schema);
const count = z.number().int().min(0).max(MAX_COUNT);

export const recentDays = required(z.number().int().min(1).max(MAX_RECENT_DAYS));

export const metricsInput = z.object({
  enrollmentGoal: required(count),
  screenedParticipants: orBlank(count).default(null),
  participantsInScreening: required(count),
  enrolledCandidates: required(count),
  randomizedParticipants: orBlank(count).default(null),
});
export const METRIC_NAMES = metricsInput.keyof().options;
export type MetricName = (typeof METRIC_NAMES)[number];
export type Metrics = Record<MetricName, number | null>;

export const leaderboardInput = z
  .array(z.object({ principalInvestigator: label(200), country: label(100), numberRandomized: required(count) }))
  .min(1)
  .max(MAX_LEADERBOARD_ROWS);
export type EnteredRow = z.output<typeof leaderboardInput>[number];

/** Who typed figures in place of the computed ones, and when. */
export const entrySchema = z.object({ by: z.string(), at: z.string() });
export type ManualEntry = z.infer<typeof entrySchema>;
