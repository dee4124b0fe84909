import { sql as raw } from 'kysely';
import type { Match } from '#contract/participants.ts';
import { MAX_MATCHES } from '#domain/participants/limits.ts';
import { matchKeysOf, nameKey, type MatchField, type MatchKeys } from '#domain/participants/match-keys.ts';
import { justifiesHiddenMatch, MatchIndex } from '#domain/participants/matching.ts';
import type { Sql } from '#server/platform/database/tables.ts';
import type { RequestScope } from '#server/platform/http/route.ts';
import { readParticipants } from './store.ts';

type Candidate = Record<MatchField, string | null> & { id: string; homeSiteId: string | null };

/** Searches the whole organisation: a person must not be added twice because another site knows them. */
async function findCandidates(sql: Sql, probes: readonly MatchKeys[]): Promise<Candidate[]> {
  const distinct = (key: (probe: MatchKeys) => string): string[] => [...new Set(probes.map(key).filter(Boolean))];
  const { rows } = await raw<Candidate>`
    select id, home_site_id, first_name, last_name, email, primary_mobile, dob, postal_code, health_card_number
    from participants where deleted_at is null and (
      name_key = any (${distinct((probe) => (probe.firstName && probe.lastName ? nameKey(probe) : ''))}::text[])
      or dob = any (${distinct((probe) => probe.dob)}::date[])
      or email_key = any (${distinct((probe) => probe.email)}::text[])
      or primary_mobile = any (${distinct((probe) => probe.primaryMobile)}::text[])
      or health_card_key = any (${distinct((probe) => probe.healthCardNumber)}::text[]))`.execute(sql);
  return rows;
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
  const index = new MatchIndex<Candidate>();
  for (const candidate of await findCandidates(scope.sql, probes)) index.add(candidate, matchKeysOf(candidate));
  const found = probes.map((probe) => index.find(probe).slice(0, MAX_MATCHES));
  const matchedIds = [...new Set(found.flat().map(({ person }) => person.id))];
  const readable = (await readParticipants(scope, matchedIds)).filter(({ redacted }) => !redacted);
  const shown = new Map(readable.map((participant) => [participant.participantId, participant]));
  const sites = shown.size < matchedIds.length ? await siteNames(scope.sql) : undefined;
  const hiddenIds = new Set<string>();
  const matches = found.map((likenesses) =>
    likenesses.flatMap(({ person, score, reasons }): Match[] => {
      const participant = shown.get(person.id);
      if (participant) return [{ participant, siteName: participant.homeSiteName, score, reasons }];
      if (!justifiesHiddenMatch({ score, reasons })) return [];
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
