import { sql as raw } from 'kysely';
import type { LifecycleFigures, PlaceQuery } from '#contract/workflows.ts';
import type { Scope } from '#server/platform/access/member.ts';
import { isInPlaces } from './places.ts';
import type { Source } from './sources.ts';

/** One statement, so that states and transitions agree. Ended stays and open ones have a median each. */
export async function readFigures(
  { sql, member }: Scope,
  source: Source,
  query: PlaceQuery,
): Promise<LifecycleFigures> {
  const inPlaces = isInPlaces(member, query, source.spansSites);
  const { rows } = await raw<LifecycleFigures>`
    with steps as (
      select record_id, from_state, event, to_state,
        date_part('epoch', lead(at) over (partition by record_id order by at) - at) as stay
      from lifecycle_transitions where machine = ${source.lifecycle.id} and ${inPlaces}
    ), ended as (
      select to_state as state, count(*) as stays, percentile_cont(0.5) within group (order by stay) as median
      from steps where stay is not null group by to_state
    ), present as (
      select state, count(*) as records,
        percentile_cont(0.5) within group (order by greatest(0, date_part('epoch', now() - entered_at))) as median
      from (${source.records}) records where ${inPlaces} group by state
    ), taken as (
      select from_state as "from", event, to_state as "to", count(distinct record_id) as records, count(*) as times
      from steps where from_state is not null group by 1, 2, 3
    )
    select
      (select coalesce(json_agg(json_build_object(
        'state', state, 'records', coalesce(records, 0), 'medianSecondsSoFar', round(present.median),
        'endedStays', coalesce(stays, 0), 'medianStaySeconds', round(ended.median)) order by state), '[]')
        from present full join ended using (state)) as states,
      (select coalesce(json_agg(taken order by "from", event, "to"), '[]') from taken) as transitions`.execute(sql);
  return rows[0] ?? { states: [], transitions: [] };
}
