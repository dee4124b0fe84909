import { randomUUID } from 'node:crypto';
import { sql as raw, type Selectable } from 'kysely';
import { differingFields } from '#domain/platform/changes.ts';
import type { EncounterState } from '#domain/visits/encounter.ts';
import { windowsOf, type Window } from '#domain/visits/windows.ts';
import { visitStatusLifecycle } from '#machines/lifecycles/visit-status.ts';
import type { Sql, Tables } from '#server/platform/database/tables.ts';
import { recordTransitions } from '#server/platform/lifecycle.ts';
import { readPlan } from './plan-store.ts';

type Row = Selectable<Tables['encounters']>;
interface Change
  extends Window, Pick<Row, 'id' | 'cardId' | 'participantId' | 'studyId' | 'siteId' | 'visitId' | 'state'> {
  from: EncounterState | null;
}

const windowIn = ({ targetDate, earliestDate, latestDate, state }: Window & Pick<Row, 'state'>): object => ({
  targetDate,
  earliestDate,
  latestDate,
  state,
});

async function write(sql: Sql, changes: Change[]): Promise<void> {
  await raw`
    insert into encounters (id, card_id, participant_id, study_id, site_id, visit_id, state, target_date, earliest_date, latest_date)
    select * from json_to_recordset(${JSON.stringify(changes)}) as given (id uuid, "cardId" uuid, "participantId" uuid, "studyId" uuid,
      "siteId" uuid, "visitId" uuid, state text, "targetDate" date, "earliestDate" date, "latestDate" date)
    on conflict (id) do update set state = excluded.state, target_date = excluded.target_date, earliest_date = excluded.earliest_date,
      latest_date = excluded.latest_date, version = encounters.version + 1, updated_by = current_actor()`.execute(sql);
  // A window that has moved may now hold a booking that was outside it. If not, the log gives the new window.
  await raw`
    update protocol_deviations d set withdrawn_at = now() from encounters n
    where n.id = any (${changes.map(({ id }) => id)}::uuid[]) and d.encounter_id = n.id and d.withdrawn_at is null
      and (n.latest_date is null or d.visit_date between n.earliest_date and n.latest_date)`.execute(sql);
  await raw`
    update protocol_deviations d set earliest_date = n.earliest_date, latest_date = n.latest_date from encounters n
    where n.id = any (${changes.map(({ id }) => id)}::uuid[]) and d.encounter_id = n.id and d.withdrawn_at is null`.execute(
    sql,
  );
  const steps = changes
    .filter(({ from, state }) => from !== state)
    .map(({ id, studyId, siteId, from, state }) => {
      const event = state === 'scheduled' ? 'schedule' : 'clearDate';
      return { recordId: id, studyId, siteId, from, to: state, event: from ? event : 'create' };
    });
  await recordTransitions(sql, visitStatusLifecycle, steps);
}

/** Gives everyone on study, or one card, each planned visit and its window. A visit that has an outcome is left alone. */
export async function refreshSchedules(sql: Sql, studyId: string, cardId?: string): Promise<void> {
  const plan = await readPlan(sql, studyId);
  if (plan.length === 0) return;
  const which = raw<boolean>`study_id = ${studyId} and ${cardId ? raw`card_id = ${cardId}` : raw`true`}`;
  const people = await sql
    .selectFrom('participations')
    .selectAll()
    .where(which)
    .where('state', '=', 'onStudy')
    .execute();
  const rows = await sql.selectFrom('encounters').selectAll().where(which).where('visitId', 'is not', null).execute();
  const stored = new Map(rows.map((row) => [`${row.cardId} ${row.visitId}`, row]));
  const changes = people.flatMap((person) => {
    const rowOf = (visitId: string): Row | undefined => stored.get(`${person.cardId} ${visitId}`);
    const actualDates = new Map(plan.map(({ visitId }) => [visitId, rowOf(visitId)?.actualDate ?? null]));
    return [...windowsOf(plan, person.baselineDate, actualDates)].flatMap(([visitId, window]): Change[] => {
      const row = rowOf(visitId);
      if (row && row.state !== 'scheduled' && row.state !== 'unscheduled') return [];
      const change: Change = {
        ...window,
        id: row?.id ?? randomUUID(),
        cardId: person.cardId,
        participantId: person.participantId,
        studyId,
        siteId: person.siteId,
        visitId,
        state: (window.targetDate ?? row?.bookedDate) ? 'scheduled' : 'unscheduled',
        from: row?.state ?? null,
      };
      return row && differingFields(windowIn(row), windowIn(change)).length === 0 ? [] : [change];
    });
  });
  if (changes.length > 0) await write(sql, changes);
}
