import { createHash, randomBytes } from 'node:crypto';
import { sql as raw, type RawBuilder } from 'kysely';
import * as contract from '#contract/calendar.ts';
import { allows, type Grants, type StudySite } from '#domain/access/permissions.ts';
import { MAY_SEE_CALENDAR } from '#domain/visits/rights.ts';
import { actAsOrganisation } from '#server/platform/access/member.ts';
import type { Sql } from '#server/platform/database/tables.ts';
import { found } from '#server/platform/http/problem.ts';
import { route, type Route } from '#server/platform/http/route.ts';

const DAYS_BACK = 30;
const MAX_FEED_ENTRIES = 5000;

const hashOf = (token: string): string => createHash('sha256').update(token).digest('hex');

export const ownFeed = ({ studyId, siteId }: StudySite): RawBuilder<boolean> =>
  raw`user_id = current_actor() and study_id = ${studyId} and site_id = ${siteId} and revoked_at is null`;

async function revoke(sql: Sql, place: StudySite): Promise<null> {
  await sql.updateTable('calendarFeeds').set({ revokedAt: new Date() }).where(ownFeed(place)).execute();
  return null;
}

interface Entry {
  id: string;
  version: number;
  startsAt: string;
  endsAt: string;
  summary: string;
}

/** The feed leaves the deployment, so it holds no name, note, or title that staff typed. */
async function readFeed(sql: Sql, token: string): Promise<{ name: string; entries: Entry[] }> {
  const feed = found(
    await sql
      .selectFrom('calendarFeeds')
      .selectAll()
      .where('tokenHash', '=', hashOf(token))
      .where('revokedAt', 'is', null)
      .executeTakeFirst(),
  );
  await actAsOrganisation(sql, feed.orgId, contract.getCalendarFeed.name);
  const { rows: owners } = await raw<{ grants: Grants; name: string }>`
    select grants_of(users) as grants,
      (select trial_name from studies where id = ${feed.studyId}) || ', ' || (select name from sites where id = ${feed.siteId}) as name
    from users where id = ${feed.userId} and is_active`.execute(sql);
  const { name } = found(owners.find(({ grants }) => allows(grants, MAY_SEE_CALENDAR, feed)));
  const { rows: entries } = await raw<Entry>`
    select n.id, n.version, n.starts_at, n.ends_at, concat_ws(' · ', e.subject_id, coalesce(v.name, 'Visit')) as summary
    from encounters n join enrolments e on e.id = n.card_id and not e.is_superseded
    join participants p on p.id = n.participant_id and p.deleted_at is null left join visits v on v.id = n.visit_id
    where n.study_id = ${feed.studyId} and n.site_id = ${feed.siteId} and n.state in ('scheduled', 'completed')
      and not (n.state = 'scheduled' and p.deceased and not p.restricted_profile)
      and n.starts_at is not null and n.due_date > current_date - ${DAYS_BACK}::int
    order by n.starts_at limit ${MAX_FEED_ENTRIES}`.execute(sql);
  return { name, entries };
}

export const feedRoutes: Route[] = [
  route(contract.addCalendarFeed, async ({ sql, server }, { params: { studyId, siteId } }) => {
    const token = randomBytes(32).toString('base64url');
    await revoke(sql, { studyId, siteId });
    await sql
      .insertInto('calendarFeeds')
      .values({ studyId, siteId, tokenHash: hashOf(token) })
      .execute();
    return { url: `${server.publicUrl}/api${contract.getCalendarFeed.path}?token=${token}` };
  }),
  route(contract.revokeCalendarFeed, ({ sql }, { params }) => revoke(sql, params)),
  route(contract.getCalendarFeed, async ({ database }, { query }) => {
    const { name, entries } = await database.transaction(({ sql }) => readFeed(sql, query.token));
    const { default: ical } = await import('ical-generator');
    const events = entries.map(({ id, version, startsAt, endsAt, summary }) => ({
      id,
      sequence: version,
      start: new Date(startsAt),
      end: new Date(endsAt),
      summary,
    }));
    return { fileName: 'visits.ics', content: ical({ name, events }).toString() };
  }),
];
