import { sql as raw, type RawBuilder } from 'kysely';
import { cardSchema, type Card } from '#domain/boards/card.ts';
import { isFinal } from '#domain/boards/enrolment.ts';
import type { BoardOption } from '#domain/boards/options.ts';
import type { Member, Scope } from '#server/platform/access/member.ts';
import { found } from '#server/platform/http/problem.ts';
import { isLocked } from '../participants/restriction.ts';
import { CONSENT_COLUMNS, consentOfCard, type ConsentColumns } from './card-consent.ts';
import type { BoardSetup } from './options.ts';

/** The kind of status that a row of `enrolments e` shows whatever staff chose, or null. */
export const DERIVED_STATUS = raw`case when e.state in ('enrolled', 'notEnrolled') then e.state
  when e.screening_failure then 'screeningFailure' end`;

/** The call-back that the latest contact on a row of `enrolments e` left open, or null. */
export const CALL_BACK_ON = raw`(select a.call_back_on from contact_attempts a
  where a.card_id = e.id and a.withdrawn_at is null and e.state <> 'notEnrolled' order by a.created_at desc limit 1)`;

/** Selected from `enrolments e` with `cardJoins`. A locked profile's details never leave the database. */
export const CARD_COLUMNS = raw`e.id as card_id, e.version, e.participant_id, e.study_id, e.site_id, e.state, e.previous_state,
  e.column_id, e.stage_entered_at, e.subject_id, e.status_id, e.source_id, e.screening_failure, e.not_enrolled_reason_id,
  ${DERIVED_STATUS} as derived_status, (e.created_at at time zone s.time_zone)::date as added_date,
  shown.name is null as redacted, not p.is_complete as incomplete, p.deceased and shown.name is not null as deceased,
  p.contact_agreement is not null and shown.name is not null as signed_agreement_to_contact,
  p.do_not_contact, e.screening_failure_code, ${CALL_BACK_ON} as call_back_on, (now() at time zone s.time_zone)::date as today,
  (select json_build_object('userId', id, 'name', first_name || ' ' || last_name) from users where id = e.owner_id) as owner,
  (select json_build_object('method', a.method, 'outcome', a.outcome, 'date', (a.created_at at time zone s.time_zone)::date)
    from contact_attempts a where a.participant_id = p.id and a.withdrawn_at is null order by a.created_at desc limit 1) as last_contact,
  (select case when bool_or(f.state = 'issue') then 'openQuery' when count(*) > 0 then 'formOverdue' end from submissions f
    where f.card_id = e.id and f.unassigned_at is null and e.state <> 'notEnrolled'
      and (f.state = 'issue' or (f.state = 'draft' and f.due_on < (now() at time zone s.time_zone)::date))) as form_attention,
  (select min(due_date) from encounters where card_id = e.id and state = 'scheduled'
    and greatest(latest_date, booked_date) >= (now() at time zone s.time_zone)::date) as next_visit_date,
  exists (select from encounters where card_id = e.id and state = 'scheduled'
    and greatest(latest_date, booked_date) < (now() at time zone s.time_zone)::date) as has_overdue_visit,
  (select state from participations where card_id = e.id) as participation_state,
  exists (select from card_favourites where user_id = current_actor() and card_id = e.id) as is_favourite,
  ${CONSENT_COLUMNS},
  shown.*`;

export const cardJoins = (
  member: Member,
): RawBuilder<unknown> => raw`join participants p on p.id = e.participant_id join sites s on s.id = e.site_id
  left join lateral (
    select p.first_name || ' ' || p.last_name as name, e.screening_failure_reason, e.not_enrolled_note,
      extract(year from age(coalesce(p.deceased_on, (now() at time zone s.time_zone)::date), p.dob))::int as age
    where not ${isLocked(member)}
  ) shown on true`;

const FORM_ATTENTION = { openQuery: 'Open query', formOverdue: 'Form overdue' };

export interface CardRow
  extends ConsentColumns, Pick<Card, 'cardId' | 'state' | 'callBackOn' | 'doNotContact' | 'deceased'> {
  today: string;
  formAttention: keyof typeof FORM_ATTENTION | null;
  hasOverdueVisit: boolean;
  derivedStatus: string | null;
  nextVisitDate: string | null;
  participationState: string | null;
  columnId: string | null;
  statusId: string | null;
  sourceId: string | null;
  notEnrolledReasonId: string | null;
}

function callBackOf({ callBackOn, today, doNotContact, deceased }: CardRow): Partial<Card> {
  if (!callBackOn || doNotContact || deceased) return { callBackOn: null };
  if (callBackOn > today) return {};
  return {
    requiresAttention:
      callBackOn < today
        ? { title: 'Call-back overdue', status: 'callBackOverdue' }
        : { title: 'Call back today', status: 'callBackToday' },
  };
}

export function toCard(row: CardRow, setup: BoardSetup): Card {
  const withId = (options: BoardOption[], id: string | null): BoardOption | null =>
    options.find((option) => option.id === id) ?? null;
  const derived = row.derivedStatus === null ? null : setup.status.find(({ kind }) => kind === row.derivedStatus);
  const isExpected = !row.deceased && [null, 'onStudy', 'voided'].includes(row.participationState);
  return cardSchema.parse({
    ...row,
    stage: withId(setup.column, row.columnId) ?? setup.column.find(({ kind }) => kind === row.state),
    status: derived ?? withId(setup.status, row.statusId) ?? setup.status[0],
    registrationSource: withId(setup.all, row.sourceId),
    notEnrolledReason: withId(setup.all, row.notEnrolledReasonId),
    requiresAttention: row.formAttention && { title: FORM_ATTENTION[row.formAttention], status: row.formAttention },
    nextVisitDate: isExpected ? row.nextVisitDate : null,
    ...(row.hasOverdueVisit &&
      !row.deceased && { requiresAttention: { title: 'Visit overdue', status: 'visitOverdue' } }),
    ...callBackOf(row),
    ...consentOfCard(row, setup, isExpected),
    isFrozen: setup.archived || isFinal(row.state),
  });
}

export async function readCard({ sql, member }: Scope, cardId: string, setup: BoardSetup): Promise<Card> {
  const { rows } = await raw<CardRow>`
    select ${CARD_COLUMNS} from enrolments e ${cardJoins(member)}
    where e.id = ${cardId} and not e.is_superseded and e.study_id = ${setup.studyId}`.execute(sql);
  return toCard(found(rows[0]), setup);
}
