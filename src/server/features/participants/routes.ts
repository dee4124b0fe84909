import * as contract from '#contract/participants.ts';
import type { ParticipantQuery } from '#domain/participants/filters.ts';
import { BLANK_FIELDS, type Participant } from '#domain/participants/participant.ts';
import { applyChanges, recordFaults } from '#domain/participants/rules.ts';
import type { Page } from '#domain/platform/paging.ts';
import { giveReason } from '#server/platform/audit/events.ts';
import { found, invalidInput, Problem } from '#server/platform/http/problem.ts';
import { route, type RequestScope, type Route } from '#server/platform/http/route.ts';
import { announcePerson } from '../boards/announce.ts';
import { survivorOf } from '../duplicates/survivors.ts';
import { editParticipant } from './edit.ts';
import { exportRoute } from './export.ts';
import { findParticipants } from './list.ts';
import { findMatches } from './matches.ts';
import { requireUnlocked, withhold } from './restriction.ts';
import { unlockFromQuery } from './unlock.ts';
import * as store from './store.ts';

const idsOf = (participants: readonly Participant[]): string[] =>
  participants.map(({ participantId }) => participantId);
const shownAmong = (participants: readonly Participant[]): string[] =>
  idsOf(participants.filter(({ redacted }) => !redacted));

async function list(scope: RequestScope, query: ParticipantQuery): Promise<Page<Participant>> {
  const page = await findParticipants(scope, query, query);
  scope.audit({ action: 'list', recordType: 'participants', seenParticipantIds: shownAmong(page.content) });
  return { ...page, content: page.content.map(withhold) };
}

export const participantRoutes: Route[] = [
  route(contract.listParticipants, (scope, { query }) => list(scope, query)),
  route(contract.searchParticipants, (scope, { body }) => list(scope, body)),
  exportRoute,

  route(contract.getParticipant, async (scope, { params: { participantId }, query }) => {
    if (query.unlockSignature) await unlockFromQuery(scope, participantId, query.unlockSignature);
    const read = async (id: string): Promise<Participant | undefined> => (await store.readParticipants(scope, [id]))[0];
    // The id of a merged record leads to the record that was kept.
    const participant = found((await read(participantId)) ?? (await read(await survivorOf(scope.sql, participantId))));
    const action = participant.redacted ? 'view-locked' : 'view';
    const recordId = participant.participantId;
    scope.audit({ action, recordType: 'participants', recordId, participantId: recordId });
    return participant;
  }),

  route(contract.addParticipant, async (scope, { body }) => {
    const fields = applyChanges(BLANK_FIELDS, body);
    const faults = recordFaults(fields, store.todayFor(scope.member));
    if (faults.length > 0) throw invalidInput(faults);
    return found(await store.insertParticipant(scope, fields));
  }),

  route(contract.updateParticipant, async (scope, { params, body: { version, reason, ...changes } }) => {
    if (reason) await giveReason(scope.sql, reason);
    const saved = await editParticipant(scope, params.participantId, version, changes);
    await announcePerson(scope, saved.participantId);
    return saved;
  }),

  route(contract.deleteParticipants, async (scope, { body }) => {
    const ids = idsOf((await store.lockParticipants(scope, body)).map(requireUnlocked));
    found(ids[0]);
    const participantIds = await store.assignedAmong(scope, ids);
    if (participantIds.length > 0)
      throw new Problem(409, 'ParticipantPresentInOtherStudies', undefined, { participantIds });
    await store.hideParticipants(scope, ids);
    return ids;
  }),

  route(contract.listParticipantTags, store.listTags),
  route(contract.matchParticipant, async (scope, { body }) => ({
    matches: (await findMatches(scope, [body]))[0] ?? [],
  })),
];
