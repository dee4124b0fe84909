import { sql as raw } from 'kysely';
import type { Announcement } from '#contract/announcements.ts';
import { announcementAddress } from '#domain/dashboards/addresses.ts';
import type { MailLanguage } from '#domain/users/user-input.ts';
import en from '#i18n/en/announcement-mail.json';
import fr from '#i18n/fr/announcement-mail.json';
import { announcementLifecycle } from '#machines/lifecycles/announcement.ts';
import { nextState } from '#machines/lifecycles/next-state.ts';
import { Problem } from '#server/platform/http/problem.ts';
import type { PlaceScope } from '../dashboards/variant-routes.ts';
import { fill } from '../mail/fill.ts';
import { queueTrackedMail } from '../mail/queue-mail.ts';
import { plainTextOf, spellOutLinks } from './content.ts';
import { NOT_YET_MAILED } from './store.ts';

interface Reader {
  userId: string;
  email: string;
  language: MailLanguage;
  /** The name of the study, or of the organisation. */
  source: string;
}

/** For a locked announcement. Each message commits with the mark that its reader has had it. */
export async function emailAnnouncement(place: PlaceScope, announcement: Announcement): Promise<void> {
  const { sql, server, studyId } = place;
  const { id, title, published } = announcement;
  if (!nextState(announcementLifecycle, published ? 'published' : 'draft', {}, { type: 'email' }))
    throw new Problem(409, 'AnnouncementNotPublished');
  const { rows: readers } = await raw<Reader>`
    select u.id as user_id, u.email, coalesce((select language from notification_digests where user_id = u.id), 'en') as language,
      coalesce((select trial_name from studies where id = a.study_id), (select name from organisations)) as source
    from announcements a, users u where a.id = ${id} and ${NOT_YET_MAILED}`.execute(sql);
  const body = plainTextOf(spellOutLinks(announcement.content));
  const link = `${server.publicUrl}/crm${announcementAddress(studyId, id)}`;
  for (const { userId, email, language, source } of readers) {
    const { subject, closing } = { en, fr }[language];
    const mail = await queueTrackedMail(place, {
      to: email,
      subject: fill(subject, { source, title }),
      text: [title, body, fill(closing, { link })].join('\n\n'),
    });
    await sql.insertInto('announcementMails').values({ announcementId: id, userId, mailId: mail.id }).execute();
  }
}
