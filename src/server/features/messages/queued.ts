import { sql as raw } from 'kysely';
import type { SendingFacts } from '#domain/messages/message.ts';
import type { Sql } from '#server/platform/database/tables.ts';
import { HAS_OPEN_ENTRY, IS_OPEN_FORM } from '../diaries/due.ts';
import { INVITEES, IS_GONE } from './invitees.ts';
import type { Particulars } from './write.ts';

export interface QueuedMessage extends SendingFacts, Particulars {
  id: string;
  inviteId: string;
  attempts: number;
}

/** Of a row of `encounters n`. A visit that is moved is a new occasion. */
export const VISIT_OCCASION = raw<string>`('visit ' || n.id || ' ' || extract(epoch from n.starts_at)::bigint)`;

/** With the facts as they are now. */
export async function lockQueuedMessage(sql: Sql, id: string): Promise<QueuedMessage | undefined> {
  const { rows } = await raw<QueuedMessage>`
    select m.id, m.invite_id, m.kind, m.channel, m.attempts, i.language, site.time_zone, n.starts_at, p.deceased, p.do_not_contact,
      (select name from organisations) as organisation, case m.channel when 'SMS' then p.primary_mobile else p.email end as address,
      ${IS_GONE} as has_left, i.messages_stopped_at is not null as has_opted_out,
      not coalesce(case m.kind
        when 'diaryReminder' then ${HAS_OPEN_ENTRY}
        when 'formAssigned' then exists (select from submissions s where ${IS_OPEN_FORM})
        when 'visitReminder' then n.state = 'scheduled' and n.starts_at > now() and m.occasion = ${VISIT_OCCASION}
        when 'reviewScheduled' then n.state = 'scheduled'
        else true end, false) as is_outdated
    from ${INVITEES} join participant_messages m on m.invite_id = i.id left join encounters n on n.id = m.encounter_id
    where m.id = ${id} and m.status = 'queued' for update of m`.execute(sql);
  return rows[0];
}
