import { sql as raw } from 'kysely';
import type { MessageKind } from '#domain/messages/message.ts';
import { DEFAULT_REMINDERS, NIGHT_BEGINS, type Reminders } from '#domain/messages/reminders.ts';
import { asOrganisation } from '#server/platform/access/member.ts';
import type { Sql } from '#server/platform/database/tables.ts';
import type { RequestScope } from '#server/platform/http/route.ts';
import type { Platform, Server } from '#server/platform/platform.ts';
import { IS_OPEN_ENTRY, IS_OPEN_FORM } from '../diaries/due.ts';
import { closeEntries, openEntries } from '../diaries/entries.ts';
import { INVITEES, IS_GONE, MAY_BE_ASKED, SITE_TODAY } from './invitees.ts';
import { VISIT_OCCASION } from './queued.ts';
import { messageParticipant } from './send.ts';

const BATCH = 200;

interface Reminder {
  inviteId: string;
  kind: MessageKind;
  occasion: string;
  encounterId: string | null;
}

const chosen = (setting: keyof Reminders): unknown =>
  raw`coalesce(${raw.ref(`r.${setting}`)}, ${DEFAULT_REMINDERS[setting]})`;

/** What is due is read from the records each time, so a reminder that fell due while the server was down still goes. */
async function queueReminders(sql: Sql, server: Server, nightBegins: string): Promise<void> {
  const clock = raw`to_char(now() at time zone site.time_zone, 'HH24:MI')`;
  const isDay = raw`${clock} < ${nightBegins}`;
  const nextMorning = raw`(${SITE_TODAY} + 1 + ${chosen('sendAt')}::time) at time zone site.time_zone`;
  const { rows } = await raw<Reminder>`
    select i.id as invite_id, due.* from ${INVITEES} left join reminder_settings r on r.study_id = e.study_id, lateral (
      select 'diaryReminder' as kind, 'diary ' || ${SITE_TODAY} as occasion, null::uuid as encounter_id
      where ${chosen('remindsOfDiaries')}
        and exists (select from diary_entries y where ${IS_OPEN_ENTRY} and ${SITE_TODAY} in (y.opens_on, y.closes_on))
      union all
      select 'formAssigned', 'forms ' || ${SITE_TODAY}, null
      where ${chosen('remindsOfForms')} and ${isDay} and exists (select from submissions s where ${IS_OPEN_FORM} and not exists (
        select from participant_messages m where m.card_id = e.id and m.kind = 'formAssigned' and m.created_at >= s.created_at
          and (s.visit_id is null or s.due_on is null or m.created_at >= s.due_on::timestamp at time zone site.time_zone)))
      union all
      select 'visitReminder', ${VISIT_OCCASION}, n.id from encounters n
      where ${chosen('remindsOfVisits')} and n.card_id = e.id and n.state = 'scheduled' and n.starts_at > now()
        and n.booked_date - ${chosen('daysBeforeVisit')} <= ${SITE_TODAY}
        and (${isDay} or n.starts_at < ${nextMorning} + interval '2 hours')
        and not exists (select from participant_messages where card_id = e.id and encounter_id = n.id and kind = 'reviewScheduled'
          and created_at > now() - interval '1 day')
    ) due
    where ${clock} >= ${chosen('sendAt')}
      and i.registered_at is not null and i.messages_stopped_at is null and not p.do_not_contact and not p.deceased
      and case when exists (select from participant_messages where invite_id = i.id and occasion = due.occasion) then false
        when due.kind = 'visitReminder' then not ${IS_GONE} else ${MAY_BE_ASKED} end
    limit ${BATCH}`.execute(sql);
  for (const reminder of rows) await messageParticipant({ sql, server }, reminder);
}

export async function remindOrganisation(platform: Platform, orgId: string, nightBegins = NIGHT_BEGINS): Promise<void> {
  const news: Parameters<RequestScope['publish']>[] = [];
  await asOrganisation(platform.database, orgId, 'remindParticipants', async (sql) => {
    await closeEntries({ sql, publish: (...message) => news.push(message) });
    await openEntries(sql);
    await queueReminders(sql, platform, nightBegins);
  });
  for (const message of news) platform.live.publish(...message);
}

/** Closes and opens the diaries' periods, and queues the reminders that are due. */
export async function remindParticipants(platform: Platform): Promise<void> {
  const organisations = await platform.database.transaction(({ sql }) =>
    sql.selectFrom('dctInvites').select('orgId').distinct().where('registeredAt', 'is not', null).execute(),
  );
  for (const { orgId } of organisations)
    await remindOrganisation(platform, orgId).catch((error: unknown) =>
      platform.log.error({ err: error, orgId }, 'reminders failed'),
    );
}
