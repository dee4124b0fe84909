import * as z from 'zod';
import { announcementInput } from '#domain/dashboards/announcement.ts';
import { MAY_ANNOUNCE, MAY_LIST_ANNOUNCEMENTS, MAY_SEE_DASHBOARD, type Rules } from '#domain/dashboards/rights.ts';
import { pageOf, pagingFields, sortField } from '#domain/platform/paging.ts';
import { flag, version } from '#domain/platform/values.ts';
import { defineEndpoint } from './endpoint.ts';
import { defineVariants } from './variants.ts';

const LISTS: Rules = [MAY_LIST_ANNOUNCEMENTS, MAY_LIST_ANNOUNCEMENTS];
const WRITES: Rules = [MAY_ANNOUNCE, MAY_ANNOUNCE];
const ONE = '/announcement/:announcementId';
const text = z.string().nullable();

const shownSchema = z.object({
  id: z.string(),
  studyId: text,
  title: z.string(),
  /** Sanitised HTML. */
  content: z.string(),
  /** The first paragraph, as plain text. */
  excerpt: z.string(),
  imageUrl: text,
  publishedDate: text,
  publishedBy: text,
  lastUpdated: z.string(),
});
export type ShownAnnouncement = z.infer<typeof shownSchema>;

const announcementSchema = shownSchema.extend({
  published: z.boolean(),
  isHtml: z.boolean(),
  imageId: text,
  createdBy: z.string(),
  /** People, by what became of their message. `remaining` have had none yet. */
  emailCounts: z.record(z.enum(['sent', 'queued', 'outbox', 'failed', 'remaining']), z.number()),
  version: z.number(),
});
export type Announcement = z.infer<typeof announcementSchema>;

const listQuery = z.object({
  ...pagingFields,
  search: z.string().max(200).optional(),
  published: flag.optional(),
  sort: sortField(['title', 'publishedDate', 'lastUpdated']).default('lastUpdated,desc'),
});
export type AnnouncementQuery = z.output<typeof listQuery>;

export const listPublished = defineVariants(MAY_SEE_DASHBOARD, {
  name: 'listPublishedAnnouncements',
  summary: 'The published announcements, newest first',
  method: 'GET',
  path: '/dashboard/announcements',
  query: z.object(pagingFields),
  output: pageOf(shownSchema),
});

export const getPublished = defineVariants(MAY_SEE_DASHBOARD, {
  name: 'getPublishedAnnouncement',
  summary: 'One published announcement',
  method: 'GET',
  path: `/dashboard${ONE}`,
  output: shownSchema,
});

export const listAnnouncementStudies = defineEndpoint({
  name: 'listAnnouncementStudies',
  summary: 'The studies that can have announcements',
  method: 'GET',
  path: '/org/:orgId/announcements/studies',
  permission: MAY_LIST_ANNOUNCEMENTS,
  output: z.array(z.object({ studyId: z.string(), trialName: z.string() })),
});

export const listAnnouncements = defineVariants(LISTS, {
  name: 'listAnnouncements',
  summary: 'The announcements, drafts too',
  method: 'GET',
  path: '/announcements',
  query: listQuery,
  output: pageOf(announcementSchema),
});

export const getAnnouncement = defineVariants(LISTS, {
  name: 'getAnnouncement',
  summary: 'One announcement, with its e-mail counts',
  method: 'GET',
  path: ONE,
  output: announcementSchema,
});

export const addAnnouncement = defineVariants(WRITES, {
  name: 'addAnnouncement',
  summary: 'Add an announcement. Its content is sanitised, and one with a script is refused',
  method: 'POST',
  path: '/announcements',
  body: announcementInput.partial({ isHtml: true, published: true, imageId: true }).strict(),
  output: announcementSchema,
  status: 201,
});

export const editAnnouncement = defineVariants(WRITES, {
  name: 'editAnnouncement',
  summary: 'Change the fields given, `published` among them. 409 `EditConflict` if one changed since `version`',
  method: 'PATCH',
  path: ONE,
  body: announcementInput.partial().extend({ version }).strict(),
  output: announcementSchema,
});

export const emailAnnouncement = defineVariants(WRITES, {
  name: 'emailAnnouncement',
  summary: 'E-mail a published announcement to each of its active readers who has not had it',
  method: 'POST',
  path: `${ONE}/email`,
  output: announcementSchema,
});

export const deleteAnnouncement = defineVariants(WRITES, {
  name: 'deleteAnnouncement',
  summary: 'Hide a draft for good. Its history is kept',
  method: 'DELETE',
  path: ONE,
  output: z.null(),
});
