import { sql as raw } from 'kysely';
import type { DuplicatePair } from '#contract/duplicates.ts';
import { MAX_REVIEW_PAIRS } from '#domain/duplicates/merge.ts';
import { compare } from '#domain/matching/compare.ts';
import { matchKeysOf, type MatchField, type MatchKeys } from '#domain/participants/match-keys.ts';
import type { Page, Paging } from '#domain/platform/paging.ts';
import type { Scope } from '#server/platform/access/member.ts';
import type { RequestScope } from '#server/platform/http/route.ts';
import { populationOf } from '../participants/population.ts';
import { isLocked } from '../participants/restriction.ts';
import { readParticipants } from '../participants/store.ts';
import { maySeeParticipant } from '../participants/visibility.ts';

const LARGEST_GROUP = 20;
const LARGEST_NAMESAKE_GROUP = 3;

/** People who share two details, or one that is personal or rare. */
async function findGroups({ sql, member }: Scope): Promise<string[][]> {
  const sharing = (source: string, columns: string, most = LARGEST_GROUP): ReturnType<typeof raw> =>
    raw.raw(`select array_agg(id)::text[] as ids from ${source} where (${columns}) is not null
      group by ${columns} having count(*) between 2 and ${most}`);
  const groups = [
    sharing('seen', 'name_key', LARGEST_NAMESAKE_GROUP),
    ...['email_key', 'health_card_key', 'dob, postal', 'dob, phone'].map((columns) => sharing('seen', columns)),
    ...['sound, dob', 'sound, postal', 'sound, phone'].map((columns) => sharing('halves', columns)),
  ];
  const { rows } = await raw<{ ids: string[] }>`
    with seen as materialized (
      select p.id, p.name_key, p.email_key, p.health_card_key, p.dob, p.primary_mobile collate "C" as phone, postal_key(p.postal_code) collate "C" as postal
      from participants p where p.deleted_at is null and not ${isLocked(member)} and ${maySeeParticipant(member)}
    ), halves as not materialized (
      select id, dob, postal, phone, split_part(name_key, ' ', half) as sound from seen, (values (1), (2)) halves (half)
    ) ${raw.join(groups, raw` union all `)}`.execute(sql);
  return rows.map(({ ids }) => ids);
}

async function keysOf({ sql }: Scope, ids: readonly string[]): Promise<Map<string, MatchKeys>> {
  const { rows } = await raw<Record<MatchField, string | null> & { id: string }>`
    select id, first_name, last_name, email, primary_mobile, dob, postal_code, health_card_number
    from participants where id = any (${ids}::uuid[])`.execute(sql);
  return new Map(rows.map((row) => [row.id, matchKeysOf(row)]));
}

const pairKey = (one: string, other: string): string => (one < other ? `${one} ${other}` : `${other} ${one}`);

async function findDistinctPairs({ sql }: Scope): Promise<Set<string>> {
  const { rows } = await raw<{ one: string; other: string }>`
    select survivor_of(participant_id) as one, survivor_of(other_id) as other from distinct_people`.execute(sql);
  return new Set(rows.map(({ one, other }) => pairKey(one, other)));
}

/** Worked out afresh, so that it is right however the records were entered or edited. */
export async function findDuplicates(scope: RequestScope, { page, size }: Paging): Promise<Page<DuplicatePair>> {
  const groups = await findGroups(scope);
  const keys = await keysOf(scope, [...new Set(groups.flat())]);
  const population = await populationOf(scope);
  const distinct = await findDistinctPairs(scope);
  const pairs = new Set(
    groups.flatMap((ids) =>
      ids.flatMap((one, at) => ids.slice(0, at).flatMap((other) => (one === other ? [] : pairKey(one, other)))),
    ),
  );
  const likely = [...pairs]
    .flatMap((pair) => {
      const ids = pair.split(' ');
      const [one, other] = ids.map((id) => keys.get(id));
      const likeness = one && other && !distinct.has(pair) && compare(one, other, population);
      return likeness ? [{ ...likeness, pair, ids }] : [];
    })
    .sort((one, other) => other.odds - one.odds || (one.pair < other.pair ? -1 : 1))
    .slice(0, MAX_REVIEW_PAIRS);
  const shown = likely.slice(page * size, (page + 1) * size);
  const people = await readParticipants(scope, [...new Set(shown.flatMap(({ ids }) => ids))]);
  people.sort((one, other) => one.dateAdded.localeCompare(other.dateAdded));
  scope.audit({
    action: 'list',
    recordType: 'participants',
    seenParticipantIds: people.map(({ participantId }) => participantId),
  });
  const content = shown.flatMap(({ ids, ...likeness }) => {
    const [older, newer] = people.filter(({ participantId }) => ids.includes(participantId));
    return older && newer ? [{ ...likeness, older, newer }] : [];
  });
  return { content, totalElements: likely.length, size };
}
