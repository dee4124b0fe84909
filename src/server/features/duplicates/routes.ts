import { sql as raw } from 'kysely';
import * as contract from '#contract/duplicates.ts';
import { route, type Route } from '#server/platform/http/route.ts';
import { isLocked } from '../participants/restriction.ts';
import { maySeeParticipant } from '../participants/visibility.ts';
import { lockPair, merge } from './merge.ts';
import { findDuplicates } from './review-list.ts';
import { undo } from './undo.ts';

export const duplicateRoutes: Route[] = [
  route(contract.listDuplicates, (scope, { query }) => findDuplicates(scope, query)),

  route(contract.markDistinct, async (scope, { params: { participantId }, body: { otherId } }) => {
    await lockPair(scope, { keptId: participantId, otherId });
    await raw`insert into distinct_people (participant_id, other_id) values (${participantId}, ${otherId}), (${otherId}, ${participantId})
      on conflict do nothing`.execute(scope.sql);
    return null;
  }),

  route(contract.mergeParticipants, merge),

  route(contract.listMerges, async (scope, { query: { page, size } }) => {
    const { sql, member } = scope;
    const nameOf = (id: string): ReturnType<typeof raw> =>
      raw`(select first_name || ' ' || last_name from participants named where named.id = ${raw.ref(id)}
        and exists (select from participants p where p.id = survivor_of(named.id) and not ${isLocked(member)} and ${maySeeParticipant(member)}))`;
    const { rows } = await raw<contract.Merge & { mergedId: string; total: number }>`
      select m.id as merge_id, m.participant_id, m.merged_id, m.created_at as time, m.undone_at is not null as is_undone, count(*) over () as total,
        (select first_name || ' ' || last_name from users where id = m.created_by) as user_name,
        ${nameOf('m.participant_id')} as kept_name, ${nameOf('m.merged_id')} as merged_name
      from participant_merges m
      where exists (select from participants p where p.id = survivor_of(m.participant_id) and p.deleted_at is null and ${maySeeParticipant(member)})
      order by m.created_at desc limit ${size} offset ${page * size}`.execute(sql);
    const seenParticipantIds = rows.flatMap((row) => [
      ...(row.keptName ? [row.participantId] : []),
      ...(row.mergedName ? [row.mergedId] : []),
    ]);
    scope.audit({ action: 'list', recordType: 'participant_merges', seenParticipantIds });
    return { content: rows, totalElements: rows[0]?.total ?? 0, size };
  }),

  route(contract.undoMerge, (scope, { params }) => undo(scope, params.mergeId)),
];
