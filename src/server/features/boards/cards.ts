import { sql as raw } from 'kysely';
import { cardSchema, type Card } from '#domain/boards/card.ts';
import { isFinal } from '#domain/boards/enrolment.ts';
import type { BoardOption } from '#domain/boards/options.ts';
import type { Sql } from '#server/platform/database/tables.ts';
import { found } from '#server/platform/http/problem.ts';
import type { BoardSetup } from './options.ts';

/** The kind of status that a row of `enrolments e` shows whatever staff chose, or null. */
export const DERIVED_STATUS = raw`case when e.state in ('enrolled', 'notEnrolled') then e.state
  when e.screening_failure then 'screeningFailure' end`;

/** Selected from `enrolments e` with `CARD_JOINS`. A restricted profile's details never leave the database. */
export const CARD_COLUMNS = raw`e.id as card_id, e.version, e.participant_id, e.study_id, e.site_id, e.state, e.previous_state,
  e.stage_entered_at, e.subject_id, e.status_id, e.source_id, e.screening_failure, e.not_enrolled_reason_id,
  ${DERIVED_STATUS} as derived_status, (e.created_at at time zone s.time_zone)::date as added_date,
  p.restricted_profile as redacted, not p.is_complete as incomplete, p.deceased and not p.restricted_profile as deceased,
  shown.*`;

export const CARD_JOINS = raw`join participants p on p.id = e.participant_id join sites s on s.id = e.site_id
  left join lateral (
    select p.first_name || ' ' || p.last_name as name, e.screening_failure_reason, e.not_enrolled_note,
      extract(year from age(coalesce(p.deceased_on, (now() at time zone s.time_zone)::date), p.dob))::int as age
    where not p.restricted_profile
  ) shown on true`;

export interface CardRow extends Pick<Card, 'cardId' | 'state'> {
  derivedStatus: string | null;
  statusId: string | null;
  sourceId: string | null;
  notEnrolledReasonId: string | null;
}

export function toCard(row: CardRow, setup: BoardSetup): Card {
  const withId = (options: BoardOption[], id: string | null): BoardOption | null =>
    options.find((option) => option.id === id) ?? null;
  const derived = row.derivedStatus === null ? null : setup.status.find(({ kind }) => kind === row.derivedStatus);
  return cardSchema.parse({
    ...row,
    stage: setup.column.find(({ kind }) => kind === row.state),
    status: derived ?? withId(setup.status, row.statusId) ?? setup.status[0],
    registrationSource: withId(setup.source, row.sourceId),
    notEnrolledReason: withId(setup.reason, row.notEnrolledReasonId),
    isFrozen: setup.archived || isFinal(row.state),
  });
}

export async function readCard(sql: Sql, cardId: string, setup: BoardSetup): Promise<Card> {
  const { rows } = await raw<CardRow>`
    select ${CARD_COLUMNS} from enrolments e ${CARD_JOINS}
    where e.id = ${cardId} and e.study_id = ${found(setup.column[0]).studyId}`.execute(sql);
  return toCard(found(rows[0]), setup);
}
