import * as contract from '#contract/announcements.ts';
import { Problem } from '#server/platform/http/problem.ts';
import { route, type Route } from '#server/platform/http/route.ts';
import { mergeEdit } from '#server/platform/merge-edit.ts';
import { variantRoutes } from '../dashboards/variant-routes.ts';
import { requireMedia } from '../files/media.ts';
import { sanitiseAnnouncement } from './content.ts';
import { emailAnnouncement } from './email.ts';
import {
  insertAnnouncement,
  listAnnouncements,
  lockAnnouncement,
  moveAnnouncement,
  readAnnouncement,
} from './store.ts';

export const announcementRoutes: Route[] = [
  variantRoutes(contract.listPublished, (place, { query }) =>
    listAnnouncements(place, { ...query, published: true, sort: 'publishedDate,desc' }),
  ),

  variantRoutes(contract.getPublished, async (place, { params }) => {
    const announcement = await readAnnouncement(place, params.announcementId);
    if (!announcement.published) throw new Problem(404, 'AnnouncementNotPublished');
    return announcement;
  }),

  route(contract.listAnnouncementStudies, ({ sql }) =>
    sql
      .selectFrom('studies')
      .select(['id as studyId', 'trialName'])
      .where('deletedAt', 'is', null)
      .orderBy('archived')
      .orderBy('trialName')
      .execute(),
  ),

  variantRoutes(contract.listAnnouncements, (place, { query }) => listAnnouncements(place, query)),
  variantRoutes(contract.getAnnouncement, (place, { params }) => readAnnouncement(place, params.announcementId)),
  variantRoutes(contract.addAnnouncement, async (place, { body }) =>
    readAnnouncement(place, await insertAnnouncement(place, body)),
  ),

  variantRoutes(contract.editAnnouncement, async (place, { params, body: { version, ...fields } }) => {
    const { sql } = place;
    const current = await lockAnnouncement(place, params.announcementId);
    const content = fields.content && sanitiseAnnouncement(fields.content, fields.isHtml ?? current.isHtml);
    const changes = await mergeEdit(sql, current.id, current, version, { ...fields, content });
    if (Object.keys(changes).length === 0) return current;
    const { published, ...columns } = changes;
    if (columns.imageId) await requireMedia(sql, columns.imageId, 'image', 'imageId');
    await sql
      .updateTable('announcements')
      .set({ ...columns, version: current.version + 1, updatedAt: new Date() })
      .where('id', '=', current.id)
      .execute();
    if (published !== undefined) await moveAnnouncement(place, current, published ? 'publish' : 'unpublish');
    return readAnnouncement(place, current.id);
  }),

  variantRoutes(contract.emailAnnouncement, async (place, { params: { announcementId } }) => {
    await emailAnnouncement(place, await lockAnnouncement(place, announcementId));
    return readAnnouncement(place, announcementId);
  }),

  variantRoutes(contract.deleteAnnouncement, async (place, { params }) => {
    await moveAnnouncement(place, await lockAnnouncement(place, params.announcementId), 'delete');
    return null;
  }),
].flat();
