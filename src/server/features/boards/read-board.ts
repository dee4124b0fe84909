import { sql as raw, type RawBuilder } from 'kysely';
import type { BoardFilters, BoardQuery } from '#contract/boards.ts';
import type { StudySite } from '#domain/access/permissions.ts';
import type { Board, CardDetails } from '#domain/boards/card.ts';
import type { EnrolmentState } from '#domain/boards/enrolment.ts';
import { isChosenByHand } from '#domain/boards/options.ts';
import type { Member } from '#server/platform/access/member.ts';
import { found } from '#server/platform/http/problem.ts';
import type { RequestScope } from '#server/platform/http/route.ts';
import { matchesSearch } from '../participants/list.ts';
import { readParticipants } from '../participants/store.ts';
import { CALL_BACK_ON, CARD_COLUMNS, cardJoins, DERIVED_STATUS, readCard, toCard, type CardRow } from './cards.ts';
import { readBoardSetup, type BoardSetup } from './options.ts';

type Fragment = RawBuilder<unknown>;

/** A subquery, so that counting still reads only the column's index. */
const IS_CURRENT = raw`e.id not in (select id from enrolments where is_superseded)`;

function hasStatus(setup: BoardSetup, statusId: string): Fragment {
  const status = setup.status.find(({ id }) => id === statusId);
  if (status && !isChosenByHand(status)) return raw`${DERIVED_STATUS} = ${status.kind}`;
  return raw`${DERIVED_STATUS} is null and coalesce(e.status_id, ${setup.status[0]?.id}) = ${statusId}`;
}

function* conditionsOf(member: Member, setup: BoardSetup, filters: BoardFilters): Generator<Fragment> {
  const { statusId, sourceId, incomplete } = filters;
  const search = filters.search?.trim();
  if (statusId) yield hasStatus(setup, statusId);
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

/** Each column's page is read off an index, so the board's size costs only its counts. */
export async function readBoard(scope: RequestScope, place: StudySite, query: BoardQuery): Promise<Board> {
  const { sql, member } = scope;
  const { page, size } = query;
  const setup = await readBoardSetup(sql, place.studyId);
  const columns = setup.column.filter(({ kind }) => !query.state || kind === query.state);
  const filters = [...conditionsOf(member, setup, query)];
  const where = raw.join(
    [raw`e.study_id = ${place.studyId} and e.site_id = ${place.siteId}`, IS_CURRENT, ...filters],
    raw` and `,
  );
  // One statement, so that totals and cards agree. Filters run once; without them the index does all the work.
  const { rows } = await raw<(CardRow | { cardId: null }) & { columnState: string; total: number }>`
    with matching as ${raw.raw(filters.length > 0 ? 'materialized' : 'not materialized')} (
      select e.id, e.state, e.stage_entered_at from enrolments e where ${where}
    ), totals as materialized (
      select column_state, (select count(*) from matching where state = column_state) as total
      from unnest(${columns.map(({ kind }) => kind)}::text[]) column_state
    )
    select totals.*, card.* from totals left join lateral (
      select ${CARD_COLUMNS} from (
        select id from matching where state = column_state order by stage_entered_at desc, id limit ${size} offset ${page * size}
      ) page join enrolments e on e.id = page.id ${cardJoins(member)}
    ) card on true order by card.stage_entered_at desc, card.card_id`.execute(sql);
  const board: Board = {
    archived: setup.archived,
    statuses: setup.status,
    sources: setup.source,
    notEnrolledReasons: setup.reason,
    columns: columns.map((column) => {
      const own = rows.filter(({ columnState }) => columnState === column.kind);
      const content = own.flatMap((row) => (row.cardId === null ? [] : [toCard(row, setup)]));
      return { ...column, state: column.kind as EnrolmentState, content, totalElements: own[0]?.total ?? 0, size };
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

export async function readCardDetails(scope: RequestScope, place: StudySite, cardId: string): Promise<CardDetails> {
  const card = await readCard(scope, cardId, await readBoardSetup(scope.sql, place.studyId));
  const { participantId, studyId, siteId } = found(card.siteId === place.siteId ? card : undefined);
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
