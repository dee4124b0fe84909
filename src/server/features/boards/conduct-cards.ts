import { sql as raw } from 'kysely';
import type { BoardQuery } from '#contract/boards.ts';
import type { StudySite } from '#domain/access/permissions.ts';
import type { Board, Card, Conduct } from '#domain/boards/card.ts';
import { isChosenByHand, isFinalColumn, type BoardColumn } from '#domain/boards/options.ts';
import type { Scope } from '#server/platform/access/member.ts';
import type { Sql } from '#server/platform/database/tables.ts';
import { found } from '#server/platform/http/problem.ts';
import type { RequestScope } from '#server/platform/http/route.ts';
import { isLocked } from '../participants/restriction.ts';
import { findEncounters } from '../visits/encounter-store.ts';
import { readBoardSetup, readConductColumns, type BoardSetup } from './options.ts';
import { conditionsOf, NO_COLUMN, readColumns } from './read-board.ts';

const FORMS_SHOWN = 3;

/** Of a row of `participations t`: a system column's kind, or else the column's id. */
const COLUMN_KEY = raw`case when t.state = 'onStudy' then coalesce(t.column_id::text, t.state) else t.state end`;
const ARRIVED_AT = raw`coalesce(t.moved_at, t.created_at)`;

/** The visit whose stage a row of `participations t` is in, or else null or `onStudy`. */
const STAGE = raw`coalesce((select belongs_to from board_options where id = t.column_id), t.column_id::text)`;

const OPEN_VISIT_ID = raw`(select v.id from encounters n join visits v on v.id = n.visit_id
  where n.card_id = t.card_id and n.state in ('scheduled', 'unscheduled') and v.deleted_at is null and t.state = 'onStudy'
    and v.position >= coalesce((select position from visits where study_id = t.study_id and id::text = ${STAGE}), 0)
  order by v.position limit 1)`;

interface Position {
  cardId: string;
  columnKey: string;
  statusId: string | null;
  openVisitId: string | null;
}
const POSITION = raw`t.card_id, ${COLUMN_KEY} as column_key, t.status_id, ${OPEN_VISIT_ID} as open_visit_id`;

export const columnAt = (columns: readonly BoardColumn[], { columnKey }: Position): BoardColumn =>
  found(columns.find(({ kind, id }) => (kind ?? id) === columnKey));

/** Undefined unless the person is enrolled. */
export async function readPosition(sql: Sql, cardId: string): Promise<Position | undefined> {
  const { rows } = await raw<Position>`
    select ${POSITION} from participations t where t.card_id = ${cardId} and t.state <> 'voided'`.execute(sql);
  return rows[0];
}

type ConductRow = Position & Omit<Conduct, 'visit'> & { stageEnteredAt: string };

async function readConduct({ sql, member }: Scope, cardIds: string[]): Promise<Map<string, ConductRow>> {
  const { rows } = await raw<ConductRow>`
    select ${POSITION}, ${ARRIVED_AT} as stage_entered_at, t.enrolled_on, t.ended_on, shown.end_reason, coalesce(to_json(shown.tags), '[]') as tags, reachable.*, due.*,
      (select (now() at time zone time_zone)::date from sites where id = t.site_id) as today,
      array(select g.name from group_members m join study_groups g on g.id = m.group_id
        where m.card_id = t.card_id and m.deleted_at is null and g.deleted_at is null order by g.name) as groups
    from participations t join participants p on p.id = t.participant_id
    left join lateral (select t.end_reason, p.tags where not ${isLocked(member)}) shown on true
    left join lateral (
      select p.primary_mobile, p.email, p.preferred_contact_type where shown.tags is not null and not p.do_not_contact and not p.deceased
    ) reachable on true
    cross join lateral (
      select count(*) as forms_due_count, coalesce(to_json((array_agg(json_build_object('submissionId', s.id, 'dueOn', s.due_on,
        'formName', (select name from forms where id = s.form_id)) order by s.due_on, s.created_at))[:${raw.lit(FORMS_SHOWN)}]), '[]') as forms_due
      from submissions s where s.card_id = t.card_id and s.purpose = 'conduct' and s.state = 'draft' and s.due_on is not null and s.unassigned_at is null
    ) due
    where t.card_id = any (${cardIds}::uuid[]) and t.state <> 'voided'`.execute(sql);
  return new Map(rows.map((row) => [row.cardId, row]));
}

/** The cards as the conduct board has them. Anyone who is not enrolled is left out. */
export async function toConductCards(
  scope: Scope,
  cards: readonly Card[],
  setup: BoardSetup,
  columns: readonly BoardColumn[],
): Promise<Card[]> {
  const rows = await readConduct(
    scope,
    cards.map(({ cardId }) => cardId),
  );
  const headers = [...rows.values()].map((row) => {
    const { belongsTo } = columnAt(columns, row);
    return { cardId: row.cardId, visitId: columns.find(({ id }) => id === belongsTo)?.id ?? row.openVisitId };
  });
  const visits = await findEncounters(
    scope,
    raw`n.id = any (array(select id from encounters join unnest(${headers.map(({ cardId }) => cardId)}::uuid[],
      ${headers.map(({ visitId }) => visitId)}::uuid[]) header (card_id, visit_id) using (card_id, visit_id)))`,
  );
  return cards.flatMap((card) => {
    const row = rows.get(card.cardId);
    if (!row) return [];
    const stage = columnAt(columns, row);
    const hasLeft = isFinalColumn(stage);
    const status = setup.conductStatus.find(({ id, kind }) => (hasLeft ? kind === stage.kind : id === row.statusId));
    return {
      ...card,
      stage,
      stageEnteredAt: row.stageEnteredAt,
      status: found(status ?? setup.conductStatus[0]),
      isFrozen: setup.archived || hasLeft,
      conduct: { ...row, visit: visits.find(({ cardId }) => cardId === card.cardId) ?? null },
    };
  });
}

export async function readConductBoard(scope: RequestScope, place: StudySite, query: BoardQuery): Promise<Board> {
  const { sql, member } = scope;
  const setup = await readBoardSetup(sql, place.studyId);
  const columns = await readConductColumns(sql, setup);
  const filters = [...conditionsOf(member, query)];
  const status = setup.conductStatus.find(({ id }) => id === query.statusId);
  if (status && !isChosenByHand(status)) filters.push(raw`t.state = ${status.kind}`);
  else if (query.statusId)
    filters.push(raw`t.state = 'onStudy' and coalesce(t.status_id, ${setup.conductStatus[0]?.id}) = ${query.statusId}`);
  const isFiltered = filters.length > 0;
  const board = await readColumns(scope, place, query, {
    setup,
    columns,
    matching: raw`select t.card_id as id, t.state, ${ARRIVED_AT} as arrived_at,
      case when t.column_id is null or t.state <> 'onStudy' then ${NO_COLUMN} else t.column_id end as column_id from participations t
      ${isFiltered ? raw`join enrolments e on e.id = t.card_id and ${raw.join(filters, raw` and `)}` : raw``}
      where t.study_id = ${place.studyId} and t.site_id = ${place.siteId}`,
    isFiltered,
  });
  const cards = await toConductCards(
    scope,
    board.columns.flatMap(({ content }) => content),
    setup,
    columns,
  );
  return {
    ...board,
    statuses: setup.conductStatus,
    columns: board.columns.map((column) => ({
      ...column,
      content: cards.filter(({ stage }) => stage.id === column.id),
    })),
  };
}
