import { sql as raw } from 'kysely';
import type { StudySite } from '#domain/access/permissions.ts';
import type { Topic } from '#domain/notifications/notification.ts';
import type { Audience } from '#domain/notifications/rights.ts';
import { notify } from '../features/notifications/raise.ts';
import type { Sql } from '../platform/database/tables.ts';

const PER_TOPIC_AND_BOARD = 2;

interface Happening extends StudySite {
  topic: Topic;
  audience: Audience;
  cardId: string;
  encounterId?: string;
  submissionId?: string;
  at: string;
}

/** Tells the staff of the latest things in the invented history, as of when they happened. The older ones are read. */
export async function seedNotifications(sql: Sql, orgId: string): Promise<void> {
  await raw`select set_config('trialhead.actor', '', true)`.execute(sql);
  const { rows } = await raw<Happening>`
    select * from (
      select *, row_number() over (partition by topic, study_id, site_id order by at desc) as recency from (
        select org_id, study_id, site_id, 'NEW_PARTICIPANT' as topic, 'screening' as audience, id as card_id,
          null::uuid as encounter_id, null::uuid as submission_id, created_at as at from enrolments where state = 'lead'
        union all select org_id, study_id, site_id, 'PARTICIPANT_ENROLLED', 'eitherBoard', id, null, null, stage_entered_at
          from enrolments where state = 'enrolled'
        union all select org_id, study_id, site_id, case state when 'missed' then 'MISSED_VISIT' else 'VISIT_COMPLETED' end, 'conduct',
          card_id, id, null, least(now(), due_date + time '18:00' + random() * interval '3 hours')
          from encounters where state in ('completed', 'missed')
        union all select org_id, study_id, site_id, 'QUERY_OPENED', purpose, card_id, null, id, submitted_at
          from submissions where state = 'issue'
      ) happened where org_id = ${orgId}
    ) ranked where recency <= ${PER_TOPIC_AND_BOARD}`.execute(sql);
  for (const { topic, audience, at, ...subject } of rows) {
    await notify({ sql, publish: () => {} }, topic, audience, subject, subject);
    await raw`
      update notifications set created_at = ${at}, read_at = case when ${at} < now() - interval '5 days' then now() end
      where card_id = ${subject.cardId} and topic = ${topic} and encounter_id is not distinct from ${subject.encounterId}::uuid
        and submission_id is not distinct from ${subject.submissionId}::uuid`.execute(sql);
  }
}
