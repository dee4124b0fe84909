import { RECENT_PARTICIPANTS } from '#domain/participants/limits.ts';
import { id } from '#domain/platform/values.ts';

/** Ids only, and cleared at sign-out with every other `trialhead.recent` key. */
const storageKey = (userId: string): string => `trialhead.recentParticipants.${userId}`;

export function recentParticipantIds(userId: string): string[] {
  return (localStorage.getItem(storageKey(userId)) ?? '').split(',').filter((entry) => id.safeParse(entry).success);
}

export function rememberParticipant(userId: string, participantId: string): void {
  const ids = [...new Set([participantId, ...recentParticipantIds(userId)])].slice(0, RECENT_PARTICIPANTS);
  localStorage.setItem(storageKey(userId), ids.join(','));
}
