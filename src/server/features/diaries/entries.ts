import { sql as raw } from 'kysely';
import type { StudySite } from '#domain/access/permissions.ts';
import { periodOn, type Frequency } from '#domain/diaries/periods.ts';
import type { Sql } from '#server/platform/database/tables.ts';
import { found } from '#server/platform/http/problem.ts';
import type { RequestScope } from '#server/platform/http/route.ts';
import { INVITEES, MAY_BE_ASKED, SITE_TODAY } from '../messages/invitees.ts';
import { notify } from '../notifications/raise.ts';
import { insertSubmissions } from '../submissions/assign.ts';
import { IS_RUNNING } from './due.ts';

interface Waiting extends StudySite {
  cardId: string;
  participantId: string;
  diaryId: string;
  formVersionId: string;
  frequency: Frequency;
  periods: number | null;
  firstDay: string | null;
  today: string;
}

/** Opens the present period of each diary, for everyone or for one card. A person's periods count from their first. */
export async function openEntries(sql: Sql, cardId?: string): Promise<void> {
  const { rows } = await raw<Waiting>`
    select e.id as card_id, e.participant_id, e.study_id, e.site_id, d.id as diary_id, d.frequency, d.periods, ${SITE_TODAY} as today,
      (select opens_on from diary_entries where card_id = e.id and diary_id = d.id and number = 1) as first_day,
      (select id from form_versions where form_id = f.id and state in ('qcApproved', 'medicalApproved') order by number desc limit 1) as form_version_id
    from ${INVITEES} join diaries d on ${IS_RUNNING} join forms f on f.id = d.form_id and f.state <> 'deactivated'
    left join lateral (select number, closes_on from diary_entries where card_id = e.id and diary_id = d.id order by number desc limit 1) latest on true
    where ${cardId ? raw`e.id = ${cardId}` : raw`true`}
      and case when latest.closes_on >= ${SITE_TODAY} or latest.number >= d.periods then false else ${MAY_BE_ASKED} end`.execute(
    sql,
  );
  const entries = rows.flatMap((row) => {
    const period = periodOn(row, row.firstDay ?? row.today, row.today);
    return period ? [{ ...row, ...period }] : [];
  });
  if (entries.length === 0) return;
  await raw`
    insert into diary_entries (card_id, participant_id, study_id, site_id, diary_id, form_version_id, number, opens_on, closes_on, status)
    select *, 'open' from json_to_recordset(${JSON.stringify(entries)}) as entry ("cardId" uuid, "participantId" uuid, "studyId" uuid,
      "siteId" uuid, "diaryId" uuid, "formVersionId" uuid, number integer, "opensOn" date, "closesOn" date)
    on conflict do nothing`.execute(sql);
}

/** The mark and the notification commit together, so staff are told once. */
export async function closeEntries(notifier: Pick<RequestScope, 'sql' | 'publish'>): Promise<void> {
  const { rows } = await raw<StudySite & { cardId: string; status: string }>`
    update diary_entries y set status = case when ${IS_RUNNING} and ${MAY_BE_ASKED} then 'missed' else 'waived' end
    from ${INVITEES}, diaries d
    where y.card_id = e.id and d.id = y.diary_id and y.status = 'open' and y.closes_on < ${SITE_TODAY}
    returning y.card_id, y.study_id, y.site_id, y.status`.execute(notifier.sql);
  const places = new Map<string, StudySite & { cardIds: Set<string> }>();
  for (const { studyId, siteId, cardId } of rows.filter(({ status }) => status === 'missed')) {
    const place = places.get(studyId + siteId) ?? { studyId, siteId, cardIds: new Set() };
    place.cardIds.add(cardId);
    places.set(studyId + siteId, place);
  }
  for (const place of places.values())
    await notify(notifier, 'EPRO_NOT_SUBMITTED', 'conduct', place, ...[...place.cardIds].map((cardId) => ({ cardId })));
}

/** The card must be locked. The submission is made only now, so that no list of drafts fills with diaries. */
export async function startEntrySubmission(sql: Sql, entryId: string, status: 'submitted' | 'late'): Promise<string> {
  const { rows } = await raw<Parameters<typeof insertSubmissions>[1][number]>`
    select y.card_id, y.participant_id, y.study_id, y.site_id, d.form_id, y.form_version_id, y.closes_on as due_on, 'conduct' as purpose,
      (select coalesce(max(occurrence), 0) + 1 from submissions where card_id = y.card_id and form_id = d.form_id) as occurrence
    from diary_entries y join diaries d on d.id = y.diary_id where y.id = ${entryId}`.execute(sql);
  const submissionId = found((await insertSubmissions(sql, rows))[0]);
  await sql.updateTable('diaryEntries').set({ status, submissionId }).where('id', '=', entryId).execute();
  return submissionId;
}
