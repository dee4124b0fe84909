import { sql as raw, type RawBuilder } from 'kysely';
import type { Announcement, AnnouncementQuery } from '#contract/announcements.ts';
import type { AnnouncementInput } from '#domain/dashboards/announcement.ts';
import { mediaAddress } from '#domain/files/media.ts';
import { readSort, type Page } from '#domain/platform/paging.ts';
import { announcementLifecycle } from '#machines/lifecycles/announcement.ts';
import { found } from '#server/platform/http/problem.ts';
import { advance, CREATION, recordTransitions } from '#server/platform/lifecycle.ts';
import { ofPlace, type Place } from '../dashboards/store.ts';
import { requireMedia } from '../files/media.ts';
import { excerptOf, sanitiseAnnouncement } from './content.ts';

const ORDER = { title: raw`lower(title)`, publishedDate: raw`published_at`, lastUpdated: raw`updated_at` };

/** The users `u` who can read announcement `a` and have had no e-mail of it. */
export const NOT_YET_MAILED = raw`u.is_active and u.has_joined
  and (a.study_id is null or exists (select from study_site_staff s where s.user_id = u.id and s.study_id = a.study_id))
  and not exists (select from announcement_mails m where m.announcement_id = a.id and m.user_id = u.id)`;

const nameOf = (column: string): RawBuilder<unknown> =>
  raw`(select first_name || ' ' || last_name from users where id = ${raw.ref(column)})`;

const COLUMNS = raw`a.id, study_id, title, content, is_html, image_id, version, state = 'published' as published,
  published_at as published_date, updated_at as last_updated,
  ${nameOf('a.publishedBy')} as published_by, ${nameOf('a.createdBy')} as created_by,
  (select json_build_object(
      'sent', count(*) filter (where status = 'sent'), 'queued', count(*) filter (where status = 'queued'),
      'outbox', count(*) filter (where status = 'outbox'), 'failed', count(*) filter (where status = 'failed'),
      'remaining', (select count(*) from users u where ${NOT_YET_MAILED}))
    from announcement_mails sent join mail on mail.id = sent.mail_id where sent.announcement_id = a.id) as email_counts`;

type Row = Omit<Announcement, 'excerpt' | 'imageUrl'>;

const announcementOf = (row: Row): Announcement => ({
  ...row,
  excerpt: excerptOf(row.content),
  imageUrl: row.imageId && mediaAddress(row.imageId),
});

const liveAt = ({ studyId }: Place): RawBuilder<unknown> =>
  raw`announcements a where ${ofPlace(studyId)} and state <> 'deleted'`;

export async function listAnnouncements(place: Place, query: AnnouncementQuery): Promise<Page<Announcement>> {
  const { page, size, published, search = '' } = query;
  const { field, direction } = readSort(query.sort);
  const matching = raw`${liveAt(place)} and strpos(lower(title), lower(${search.trim().normalize()})) > 0
    ${published === undefined ? raw`` : raw`and (state = 'published') = ${published}`}`;
  const counted = await raw<{ total: number }>`select count(*) as total from ${matching}`.execute(place.sql);
  const { rows } = await raw<Row>`select ${COLUMNS} from ${matching}
    order by ${ORDER[field]} ${raw.raw(direction)} nulls last, a.id limit ${size} offset ${page * size}`.execute(
    place.sql,
  );
  return { content: rows.map(announcementOf), totalElements: counted.rows[0]?.total ?? 0, size };
}

export async function readAnnouncement(place: Place, id: string): Promise<Announcement> {
  const { rows } = await raw<Row>`select ${COLUMNS} from ${liveAt(place)} and a.id = ${id}`.execute(place.sql);
  return announcementOf(found(rows[0]));
}

/** Read after the lock is held, so that the counts include a colleague's sending. */
export async function lockAnnouncement(place: Place, id: string): Promise<Announcement> {
  await raw`select from ${liveAt(place)} and a.id = ${id} for update`.execute(place.sql);
  return readAnnouncement(place, id);
}

export async function moveAnnouncement(
  { sql, member, studyId }: Place,
  { id, published }: Pick<Announcement, 'id' | 'published'>,
  type: 'publish' | 'unpublish' | 'delete',
): Promise<void> {
  const state = await advance(sql, announcementLifecycle, {
    recordId: id,
    studyId,
    from: published ? 'published' : 'draft',
    facts: {},
    event: { type },
    explainRefusal: () => ({ code: published ? 'AnnouncementIsPublished' : 'AnnouncementNotPublished' }),
  });
  const isOut = state === 'published';
  await sql
    .updateTable('announcements')
    .set({ state, publishedAt: isOut ? new Date() : null, publishedBy: isOut ? member.userId : null })
    .where('id', '=', id)
    .execute();
}

export async function insertAnnouncement(
  place: Place,
  input: Pick<AnnouncementInput, 'title' | 'content'> & Partial<AnnouncementInput>,
): Promise<string> {
  const { sql, member, studyId } = place;
  const { title, isHtml = false, imageId } = input;
  const content = sanitiseAnnouncement(input.content, isHtml);
  if (imageId) await requireMedia(sql, imageId, 'image', 'imageId');
  const { id } = await sql
    .insertInto('announcements')
    .values({ studyId, title, content, isHtml, imageId, createdBy: member.userId })
    .returning('id')
    .executeTakeFirstOrThrow();
  await recordTransitions(sql, announcementLifecycle, [{ ...CREATION, recordId: id, studyId, to: 'draft' }]);
  if (input.published) await moveAnnouncement(place, { id, published: false }, 'publish');
  return id;
}
