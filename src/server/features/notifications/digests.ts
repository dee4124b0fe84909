import { sql as raw } from 'kysely';
import type { Digest } from '#contract/notifications.ts';
import type { Grants } from '#domain/access/permissions.ts';
import { DIGEST_HOUR, KEEP_DAYS } from '#domain/notifications/notification.ts';
import { asOrganisation, type Scope } from '#server/platform/access/member.ts';
import type { Sql } from '#server/platform/database/tables.ts';
import type { JobSubject } from '#server/platform/job-queue.ts';
import type { Platform, Server } from '#server/platform/platform.ts';
import { queueMail } from '../mail/queue-mail.ts';
import { writeDigest, type Addressee } from './digest-mail.ts';
import { countByTopic } from './store.ts';

const BATCH = 200;

export async function readDigest({ sql, member }: Scope): Promise<Digest> {
  const chosen = await sql
    .selectFrom('notificationDigests')
    .select(['frequency', 'language'])
    .where('userId', '=', member.userId)
    .executeTakeFirst();
  return chosen ?? { frequency: 'OFF', language: 'en' };
}

/** Turning it on starts from now. Changing its frequency loses nothing. */
export async function saveDigest({ sql, member }: Scope, digest: Digest): Promise<Digest> {
  const coveredUntil = raw<string>`case when notification_digests.frequency = 'OFF' then now() else notification_digests.covered_until end`;
  await sql
    .insertInto('notificationDigests')
    .values({ ...digest, userId: member.userId })
    .onConflict((on) => on.column('userId').doUpdateSet({ ...digest, coveredUntil }))
    .execute();
  return digest;
}

const ZONE = raw`coalesce(home.time_zone, 'UTC')`;
const MORNING = raw`make_interval(hours => ${DIGEST_HOUR})`;
/** The digests whose day, week or month has begun since they last looked. */
const DUE = raw`notification_digests d join users u on u.id = d.user_id left join sites home on home.id = u.home_site_id
  where d.frequency <> 'OFF' and u.is_active and d.covered_until < (
    date_trunc(case d.frequency when 'MONTHLY' then 'month' when 'WEEKLY' then 'week' else 'day' end,
      (now() at time zone ${ZONE}) - ${MORNING}) + ${MORNING}) at time zone ${ZONE}`;

/** The message and the mark that it was written commit together, so neither a restart nor a second server repeats it. */
async function sendDigest(sql: Sql, server: Server, digestId: string): Promise<void> {
  const { rows } = await raw<Addressee & { userId: string; email: string; grants: Grants; since: string }>`
    select d.user_id, d.frequency, d.language, d.covered_until::text as since, u.email, u.first_name, grants_of(u) as grants,
      (select name from organisations) as organisation
    from ${DUE} and d.id = ${digestId} for update of d`.execute(sql);
  const [person] = rows;
  if (!person) return;
  await raw`update notification_digests set covered_until = now() where id = ${digestId}`.execute(sql);
  const counts = await countByTopic(
    { sql, member: person },
    raw`n.read_at is null and n.created_at > ${person.since}::timestamptz and n.created_at <= now()`,
  );
  if (counts.length === 0) return;
  const studies = await sql
    .selectFrom('studies')
    .select(['id', 'trialName'])
    .where('id', 'in', [...new Set(counts.map(({ studyId }) => studyId))])
    .orderBy('trialName')
    .execute();
  await queueMail({ sql, server }, { to: person.email, ...writeDigest(person, studies, counts, server.publicUrl) });
}

export async function sendDueDigests(platform: Platform): Promise<void> {
  const { database, log } = platform;
  const { rows } = await database.transaction(({ sql }) =>
    raw<JobSubject>`select d.org_id, d.id as record_id from ${DUE} order by random() limit ${BATCH}`.execute(sql),
  );
  for (const { orgId, recordId } of rows) {
    await asOrganisation(database, orgId, 'sendDigest', (sql) => sendDigest(sql, platform, recordId)).catch(
      (error: unknown) => log.error({ err: error, digestId: recordId }, 'digest failed'),
    );
  }
}

/** Sends the digests that are due, those missed while the server was down too, and forgets old notifications. */
export async function tendNotifications(platform: Platform): Promise<void> {
  await sendDueDigests(platform);
  await platform.database.transaction(({ sql }) =>
    raw`delete from notifications where created_at < now() - make_interval(days => ${KEEP_DAYS})`.execute(sql),
  );
}
