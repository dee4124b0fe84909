import { sql as raw } from 'kysely';
import type { Match } from '#contract/participants.ts';
import { MAX_MATCHES } from '#domain/participants/limits.ts';
import { matchKeysOf, type MatchField } from '#domain/participants/match-keys.ts';
import { justifiesHiddenMatch } from '#domain/matching/likeness.ts';
import { lookupsFor, matchAll } from '#domain/matching/match-index.ts';
import type { Sql } from '#server/platform/database/tables.ts';
import type { RequestScope } from '#server/platform/http/route.ts';
import { populationOf } from './population.ts';
import { readParticipants } from './store.ts';

type Candidate = Record<MatchField, string | null> & { id: string; homeSiteId: string | null };

/** Searches the whole organisation: a person must not be added twice because another site knows them. */
async function findCandidates(sql: Sql, lookups: readonly string[][]): Promise<Candidate[]> {
  return (
    await raw<Candidate>`select * from match_candidates(${raw.join(lookups.map((values) => raw`${values}`))})`.execute(
      sql,
    )
  ).rows;
}

async function siteNames(sql: Sql): Promise<Map<string | null, string>> {
  const sites = await sql.selectFrom('sites').select(['id', 'name']).execute();
  return new Map(sites.map(({ id, name }) => [id, name]));
}

/** For each person, the stored participants that the user should be warned of, best first. What is shown is audited. */
export async function findMatches(
  scope: RequestScope,
  people: readonly Partial<Record<MatchField, unknown>>[],
): Promise<Match[][]> {
  const probes = people.map(matchKeysOf);
  const population = await populationOf(scope);
  const candidates = await findCandidates(scope.sql, lookupsFor(probes, population));
  const entries = candidates.map((person) => ({ person, keys: matchKeysOf(person) }));
  const found = matchAll(probes, entries, population).map((likenesses) => likenesses.slice(0, MAX_MATCHES));
  const matchedIds = [...new Set(found.flat().map(({ person }) => person.id))];
  const readable = (await readParticipants(scope, matchedIds)).filter(({ redacted }) => !redacted);
  const shown = new Map(readable.map((participant) => [participant.participantId, participant]));
  const sites = shown.size < matchedIds.length ? await siteNames(scope.sql) : undefined;
  const hiddenIds = new Set<string>();
  const matches = found.map((likenesses) =>
    likenesses.flatMap(({ person, score, reasons, agreements }): Match[] => {
      const participant = shown.get(person.id);
      if (participant) return [{ participant, siteName: participant.homeSiteName, score, reasons, agreements }];
      if (!justifiesHiddenMatch(reasons)) return [];
      hiddenIds.add(person.id);
      // Reasons, or a score, would tell which of the typed values are that person's.
      return [{ participant: null, siteName: sites?.get(person.homeSiteId) ?? null, score: 0.5, reasons: [] }];
    }),
  );
  if (shown.size > 0)
    scope.audit({ action: 'list', recordType: 'participants', seenParticipantIds: [...shown.keys()] });
  for (const participantId of hiddenIds)
    scope.audit({ action: 'hidden-match', recordType: 'participants', participantId });
  return matches.map((ofOne) => ofOne.sort((one, other) => other.score - one.score));
}
