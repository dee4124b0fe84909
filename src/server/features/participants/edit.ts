import type { ParticipantChanges } from '#domain/participants/participant-input.ts';
import { changedFields, participantSchema, type Participant } from '#domain/participants/participant.ts';
import { applyChanges, recordFaults } from '#domain/participants/rules.ts';
import type { Scope } from '#server/platform/access/member.ts';
import { found, invalidInput, Problem } from '#server/platform/http/problem.ts';
import { requireUnlocked } from './restriction.ts';
import { lockParticipants, saveParticipant, todayFor } from './store.ts';

/** Edits to different fields merge. An edit to a field that changed since `version` is refused, with both values. */
export async function editParticipant(
  scope: Scope,
  participantId: string,
  version: number,
  changes: ParticipantChanges,
): Promise<Participant> {
  const before = requireUnlocked(found((await lockParticipants(scope, [participantId]))[0]));
  if (version > before.version) throw new Problem(409, 'VersionUnknown', { version });
  const after = applyChanges(before, changes, before.ecogBeforeDeath);
  const changed = changedFields(before, after);
  const stale = changed.filter((field) => (before.fieldVersions[field] ?? 0) > version);
  if (stale.length > 0) {
    const conflicts = stale.map((field) => ({ field, theirs: before[field], yours: after[field] }));
    throw new Problem(
      409,
      'EditConflict',
      { fields: stale.join(', ') },
      { conflicts, current: participantSchema.parse(before) },
    );
  }
  const faults = recordFaults(after, todayFor(scope.member));
  if (faults.length > 0) throw invalidInput(faults);
  return changed.length === 0 ? before : found(await saveParticipant(scope, before, after, changed));
}
