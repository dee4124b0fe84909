import { sql as raw, type RawBuilder } from 'kysely';
import type { BoardFilters, BoardQuery } from '#contract/boards.ts';
import type { StudySite } from '#domain/access/permissions.ts';
import type { Board, Card, CardDetails } from '#domain/boards/card.ts';
import { ENROLMENT_STATES, type EnrolmentState } from '#domain/boards/enrolment.ts';
import { isChosenByHand, type BoardColumn } from '#domain/boards/options.ts';
import type { Member } from '#server/platform/access/member.ts';
import { found } from '#server/platform/http/problem.ts';
import type { RequestScope } from '#server/platform/http/route.ts';
import { matchesSearch } from '../participants/list.ts';
import { readParticipants } from '../participants/store.ts';
import { CALL_BACK_ON, CARD_COLUMNS, cardJoins, DERIVED_STATUS, toCard, type CardRow } from './cards.ts';
import { readBoardSetup, type BoardSetup } from './options.ts';

type Fragment = RawBuilder<unknown>;

/** A subquery, so that counting still reads only the column's index. */
const IS_CURRENT = raw`e.id not in (select id from enrolments where is_superseded)`;

function hasStatus(setup: BoardSetup, statusId: string): Fragment {
  const status = setup.status.find(({ id }) => id === statusId);
  if (status && !isChosenByHand(status)) return raw`${DERIVED_STATUS} = ${status.kind}`;
  return raw`${DERIVED_STATUS} is null and coalesce(e.status_id, ${setup.status[0]?.id}) = ${statusId}`;
}

/** On `enrolments e`. The status is left to each board. */
export function* conditionsOf(member: Member, filters: BoardFilters): Generator<Fragment> {
  const { sourceId, incomplete } = filters;
  const search = filters.search?.trim();
  if (filters.favourites) yield raw`e.id in (select card_id from card_favourites where user_id = ${member.userId})`;
  if (sourceId) yield raw`e.source_id = ${sourceId}`;
  if (filters.mine) yield raw`e.owner_id = ${member.userId}`;
  if (filters.callBackDue) {
    yield raw`${CALL_BACK_ON} <= (select (now() at time zone time_zone)::date from sites where id = e.site_id)
      and exists (select from participants p where p.id = e.participant_id and not p.do_not_contact and not p.deceased)`;
  }
  if (incomplete !== undefined) {
    yield raw`exists (select from participants p where p.id = e.participant_id and p.is_complete <> ${incomplete})`;
  }
  if (search) {
    yield raw`(strpos(e.subject_id, ${search.toUpperCase()}) > 0 or e.participant_id in (
      select p.id from participants p where ${matchesSearch(member, search)}))`;
  }
}

/**
 * Stands for a system column in the boards' indexes, whose expressions queries must repeat exactly. They use `case`:
 * under row-level security, PostgreSQL does not search an index by `coalesce` or a cast.
 */
export const NO_COLUMN = raw`'00000000-0000-0000-0000-000000000000'::uuid`;

interface BoardSource {
  setup: BoardSetup;
  columns: readonly BoardColumn[];
  /** The board's cards that pass the filters: `id`, `state`, `column_id` or `NO_COLUMN`, and `arrived_at`. */
  matching: Fragment;
  isFiltered: boolean;
}

/** Each column's page is read off an index, so the board's size costs only its counts. */
export async function readColumns(
  scope: RequestScope,
  place: StudySite,
  { page, size, columnId }: BoardQuery,
  { setup, matching, isFiltered, ...source }: BoardSource,
): Promise<Board> {
  const { sql, member } = scope;
  const columns = source.columns.filter(({ id }) => !columnId || id === columnId);
  const stageOf = ({ belongsTo }: BoardColumn): EnrolmentState | undefined =>
    ENROLMENT_STATES.find((one) => one === belongsTo);
  const states = columns.map((column) => column.kind ?? stageOf(column) ?? 'onStudy');
  const isWanted = raw`state = wanted_state and column_id = wanted_id`;
  // One statement, so that totals and cards agree. Filters run once; without them the index does all the work.
  const { rows } = await raw<(CardRow | { cardId: null }) & { wanted: string; total: number }>`
    with matching as ${raw.raw(isFiltered ? 'materialized' : 'not materialized')} (${matching}), totals as materialized (
      select *, (select count(*) from matching where ${isWanted}) as total from (
        select wanted, wanted_state, case when is_system then ${NO_COLUMN} else wanted end as wanted_id
        from unnest(${columns.map(({ id }) => id)}::uuid[], ${states}::text[], ${columns.map(({ kind }) => kind !== null)}::boolean[])
          given (wanted, wanted_state, is_system)
      ) asked
    )
    select totals.*, card.* from totals left join lateral (
      select ${CARD_COLUMNS}, page.arrived_at from (
        select id, arrived_at from matching where ${isWanted} order by arrived_at desc, id limit ${size} offset ${page * size}
      ) page join enrolments e on e.id = page.id ${cardJoins(member)}
    ) card on true order by card.arrived_at desc, card.card_id`.execute(sql);
  const board: Board = {
    archived: setup.archived,
    statuses: setup.status,
    sources: setup.source,
    notEnrolledReasons: setup.reason,
    columns: columns.map((column) => {
      const own = rows.filter(({ wanted }) => wanted === column.id);
      const content = own.flatMap((row) => (row.cardId === null ? [] : [toCard(row, setup)]));
      const state = stageOf(column) ?? 'enrolled';
      return { ...column, state, content, totalElements: own[0]?.total ?? 0, size };
    }),
  };
  const shown = board.columns.flatMap(({ content }) => content).filter(({ redacted }) => !redacted);
  scope.audit({
    action: 'list',
    recordType: 'enrolments',
    studyId: place.studyId,
    siteId: place.siteId,
    seenParticipantIds: shown.map(({ participantId }) => participantId),
  });
  return board;
}

export async function readBoard(scope: RequestScope, place: StudySite, query: BoardQuery): Promise<Board> {
  const setup = await readBoardSetup(scope.sql, place.studyId);
  const filters = [...conditionsOf(scope.member, query), ...(query.statusId ? [hasStatus(setup, query.statusId)] : [])];
  return readColumns(scope, place, query, {
    setup,
    columns: setup.column.filter(({ belongsTo }) => !query.state || belongsTo === query.state),
    matching: raw`select e.id, e.state, case when e.column_id is null then ${NO_COLUMN} else e.column_id end as column_id,
      e.stage_entered_at as arrived_at from enrolments e
      where e.study_id = ${place.studyId} and e.site_id = ${place.siteId} and ${raw.join([IS_CURRENT, ...filters], raw` and `)}`,
    isFiltered: filters.length > 0,
  });
}

export async function withDetails(scope: RequestScope, place: StudySite, card: Card): Promise<CardDetails> {
  const { cardId, participantId, studyId, siteId } = found(card.siteId === place.siteId ? card : undefined);
  const [candidate = null] = card.redacted ? [] : await readParticipants(scope, [participantId]);
  scope.audit({
    action: card.redacted ? 'view-locked' : 'view',
    recordType: 'enrolments',
    recordId: cardId,
    participantId,
    studyId,
    siteId,
  });
  return { ...card, candidate };
}
