import type { UndoneImport } from '#contract/imports.ts';
import { fullName } from '#domain/participants/participant.ts';
import { giveReason } from '#server/platform/audit/events.ts';
import type { RequestScope } from '#server/platform/http/route.ts';
import { assignedAmong, hideParticipants, lockParticipants } from '../participants/store.ts';
import { markUndone, participantIdsOf } from './store.ts';

/** Hides the batch's people, except those whom someone has worked on since. */
export async function undoBatch(scope: RequestScope, batchId: string, reason: string): Promise<UndoneImport> {
  await giveReason(scope.sql, reason);
  const people = await lockParticipants(scope, await participantIdsOf(scope, batchId));
  const ids = people.map(({ participantId }) => participantId);
  const assigned = new Set(await assignedAmong(scope, ids));
  const kept = people
    .filter(({ participantId, version }) => version > 1 || assigned.has(participantId))
    .map((person) => ({
      participantId: person.participantId,
      name: person.redacted ? null : fullName(person),
      because: assigned.has(person.participantId) ? ('assigned' as const) : ('edited' as const),
    }));
  const keptIds = new Set(kept.map(({ participantId }) => participantId));
  const removedIds = ids.filter((id) => !keptIds.has(id));
  await hideParticipants(scope, removedIds);
  await markUndone(scope, batchId);
  if (kept.length > 0) scope.audit({ action: 'list', recordType: 'participants', seenParticipantIds: [...keptIds] });
  scope.wroteInBulk();
  return { removed: removedIds.length, kept };
}
