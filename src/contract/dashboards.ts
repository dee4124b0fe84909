import * as z from 'zod';
import { elementSchema, elementsInput } from '#domain/dashboards/layout.ts';
import { MAY_EDIT_DASHBOARD, MAY_SEE_DASHBOARD, MAY_SEE_FIGURES } from '#domain/dashboards/rights.ts';
import {
  entrySchema,
  leaderboardInput,
  MAX_IMAGE_DESCRIPTION,
  MAX_IMAGE_MEGABYTES,
  METRIC_NAMES,
  metricsInput,
  recentDays,
} from '#domain/dashboards/widgets.ts';
import { MEGABYTE } from '#domain/files/media.ts';
import { line } from '#domain/platform/inputs.ts';
import { version } from '#domain/platform/values.ts';
import { signedLinkSchema } from './files.ts';
import { defineVariants } from './variants.ts';

/** With it, a change that a colleague made to the same setting since is a 409 `EditConflict`. */
const ifUnchanged = { version: version.optional() };
const figure = z.number().nullable();
const text = z.string().nullable();

const dashboardSchema = z.object({
  elements: z.array(elementSchema),
  lastUpdatedDays: z.number(),
  /** Of the image widget's picture. */
  widgetId: text,
  version: z.number(),
});
export type Dashboard = z.infer<typeof dashboardSchema>;

const origin = {
  /** Null while the figures are computed from the data. */
  manualEntry: entrySchema.nullable(),
  /** Computed figures cover the study sites where the caller works. */
  showsAllSites: z.boolean(),
  version: z.number(),
};
export type Origin = z.infer<z.ZodObject<typeof origin>>;

const metricsSchema = z.object({
  enrollmentGoal: figure,
  screenedParticipants: figure,
  participantsInScreening: figure,
  enrolledCandidates: figure,
  randomizedParticipants: figure,
  computed: z.record(z.enum(METRIC_NAMES), figure),
  ...origin,
});
export type DashboardMetrics = z.infer<typeof metricsSchema>;

const leaderboardSchema = z.object({
  rows: z.array(z.object({ principalInvestigator: text, country: text, numberRandomized: z.number(), siteName: text })),
  ...origin,
});
export type Leaderboard = z.infer<typeof leaderboardSchema>;

const documentConfigSchema = dashboardSchema.pick({ lastUpdatedDays: true, version: true });

const imageSchema = signedLinkSchema.extend({ widgetId: z.string(), fileName: z.string(), description: text });
export type WidgetImage = z.infer<typeof imageSchema>;

export const getDashboard = defineVariants(MAY_SEE_DASHBOARD, {
  name: 'getDashboard',
  summary: "A dashboard's widgets, or the default ones",
  method: 'GET',
  path: '/dashboard',
  output: dashboardSchema,
});

export const saveDashboard = defineVariants(MAY_EDIT_DASHBOARD, {
  name: 'saveDashboard',
  summary: 'Replace the widgets, for everyone. A type can be there once',
  method: 'POST',
  path: '/dashboard',
  body: z.strictObject({ elements: elementsInput, ...ifUnchanged }),
  output: dashboardSchema,
});

export const getMetrics = defineVariants(MAY_SEE_FIGURES, {
  name: 'getMetrics',
  summary: 'The enrolment figures: those entered by hand if there are any, and else those computed',
  method: 'GET',
  path: '/dashboard/metrics',
  output: metricsSchema,
});

export const enterMetrics = defineVariants(MAY_EDIT_DASHBOARD, {
  name: 'enterMetrics',
  summary: 'Show these figures in place of the computed ones',
  method: 'POST',
  path: '/dashboard/metrics',
  body: metricsInput.extend(ifUnchanged).strict(),
  output: dashboardSchema,
});

export const clearMetrics = defineVariants(MAY_EDIT_DASHBOARD, {
  name: 'clearMetrics',
  summary: 'Go back to the computed figures',
  method: 'DELETE',
  path: '/dashboard/metrics',
  output: dashboardSchema,
});

export const getLeaderboard = defineVariants(MAY_SEE_FIGURES, {
  name: 'getLeaderboard',
  summary: 'Investigators by the number randomized: the rows entered by hand if there are any, and else those computed',
  method: 'GET',
  path: '/dashboard/leaderboard',
  output: leaderboardSchema,
});

export const enterLeaderboard = defineVariants(MAY_EDIT_DASHBOARD, {
  name: 'enterLeaderboard',
  summary: 'Show these rows in place of the computed ones',
  method: 'POST',
  path: '/dashboard/leaderboard',
  body: z.strictObject({ rows: leaderboardInput, ...ifUnchanged }),
  output: dashboardSchema,
});

export const clearLeaderboard = defineVariants(MAY_EDIT_DASHBOARD, {
  name: 'clearLeaderboard',
  summary: 'Go back to the computed leaderboard',
  method: 'DELETE',
  path: '/dashboard/leaderboard',
  output: dashboardSchema,
});

export const getDocumentConfig = defineVariants(MAY_SEE_DASHBOARD, {
  name: 'getDocumentConfig',
  summary: 'For how many days a document counts as recent',
  method: 'GET',
  path: '/dashboard/document/config',
  output: documentConfigSchema,
});

export const saveDocumentConfig = defineVariants(MAY_EDIT_DASHBOARD, {
  name: 'saveDocumentConfig',
  summary: 'Set for how many days a document counts as recent',
  method: 'POST',
  path: '/dashboard/document/config',
  body: z.strictObject({ lastUpdatedDays: recentDays, ...ifUnchanged }),
  output: documentConfigSchema,
});

export const uploadWidgetImage = defineVariants(MAY_EDIT_DASHBOARD, {
  name: 'uploadWidgetImage',
  summary: "Replace the image widget's picture: PNG, JPEG, TIFF, GIF, SVG or WebP, of 5 MB at most",
  method: 'POST',
  path: '/dashboard/widget/image',
  upload: { maxBytes: MAX_IMAGE_MEGABYTES * MEGABYTE, isKept: true },
  body: z.object({ description: line(MAX_IMAGE_DESCRIPTION).default(null) }),
  output: dashboardSchema,
  status: 201,
});

export const getWidgetImage = defineVariants(MAY_SEE_DASHBOARD, {
  name: 'getWidgetImage',
  summary: "The image widget's picture, with a five-minute link",
  method: 'GET',
  path: '/dashboard/widget/:widgetId',
  output: imageSchema,
});
