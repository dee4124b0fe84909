import { sql as raw } from 'kysely';
import { defaultLayout, placeWidget } from '#domain/dashboards/layout.ts';
import { insertAnnouncement } from '../features/announcements/store.ts';
import { changeSettings } from '../features/dashboards/store.ts';
import type { ProvisionedOrganisation } from '../features/organisation/provision.ts';
import type { Scope } from '../platform/access/member.ts';
import type { FileStore } from '../platform/file-store.ts';
import { storeDemoFile } from './files.ts';

interface News {
  title: string;
  content: string;
  /** A draft has none. */
  daysAgo?: number;
  isHtml?: boolean;
  hasThumbnail?: boolean;
}

const OF_THE_ORGANISATION: News[] = [
  {
    title: 'Good clinical practice refresher: book your place',
    content:
      '<p>Everyone who takes consent or enters trial data needs the refresher <strong>before the end of next month</strong>.</p><h2>What it covers</h2><ul><li>Correcting an entry, and giving the reason</li><li>Taking consent at a distance</li><li>Reporting a deviation</li></ul><p>It takes about 90 minutes. Ask your site’s coordinator for a place.</p>',
    daysAgo: 2,
  },
  {
    title: 'Our best quarter for recruitment',
    content:
      '<p>More people joined our studies this quarter than in any before it. Calling back on the same day made the difference. Thank you to every recruiter and coordinator.</p>',
    daysAgo: 9,
    hasThumbnail: true,
  },
  {
    title: 'New courier times for samples',
    content:
      '<p>Have samples packed 30 minutes before the pickup.</p><table><tr><th>Day</th><th>Pickup</th></tr><tr><td>Monday to Thursday</td><td>3 p.m.</td></tr><tr><td>Friday</td><td>Noon</td></tr></table>',
    isHtml: true,
    daysAgo: 23,
  },
  { title: 'Summer clinic hours', content: '<p>The clinics will close at 3 p.m. on Fridays in July and August.</p>' },
];

const OF_A_STUDY: News[] = [
  {
    title: 'Monitoring visit in two weeks',
    content:
      '<p>Before the monitor arrives, please:</p><ol><li>answer all open queries;</li><li>sign the forms that wait for you;</li><li>bring the screening log up to date.</li></ol>',
    daysAgo: 3,
  },
  {
    title: 'Enrollment is gathering pace',
    content: '<p>Every site has now screened its first candidates. Keep asking referring clinics for names.</p>',
    daysAgo: 16,
    hasThumbnail: true,
  },
];

const RISING_BARS = `<svg xmlns="http://www.w3.org/2000/svg" width="240" height="240" viewBox="0 0 24 24"><path d="M0 0h24v24H0z" fill="#e7ecf8"/><path d="M4 14h4v6H4zm6-4h4v10h-4z" fill="#27407f"/><path d="M16 5h4v15h-4z" fill="#f2b705"/></svg>`;

/** The study dashboards keep their default layout. The organisation's gains the figures. */
export async function seedDashboards(
  scope: Scope,
  files: FileStore,
  { studyIds }: ProvisionedOrganisation,
): Promise<void> {
  const thumbnail = await storeDemoFile(scope.sql, files, {
    name: 'Growth.svg',
    content: Buffer.from(RISING_BARS),
    contentType: 'image/svg+xml',
    isPublic: true,
  });
  for (const studyId of [undefined, ...Object.values(studyIds)]) {
    for (const { daysAgo, hasThumbnail, ...news } of studyId ? OF_A_STUDY : OF_THE_ORGANISATION) {
      const imageId = hasThumbnail ? thumbnail.id : null;
      const id = await insertAnnouncement(
        { ...scope, studyId },
        { ...news, imageId, published: daysAgo !== undefined },
      );
      const earlier = raw`make_interval(days => ${daysAgo ?? 0})`;
      await raw`update announcements set published_at = published_at - ${earlier}, updated_at = updated_at - ${earlier}
        where id = ${id}`.execute(scope.sql);
    }
  }
  const elements = placeWidget(defaultLayout(undefined), { type: 'status', column: 0, order: 1 });
  await changeSettings({ ...scope, studyId: undefined }, { elements });
}
