import i18next from 'i18next';
import { fullName, type Participant } from '#domain/participants/participant.ts';

const REFERENCE_LENGTH = 6;

/** A locked profile goes by its screening number, or else by the start of its id. */
export const lockedName = (participantId: string, subjectId: string | null | undefined): string =>
  i18next.t('restrictedProfile', { reference: subjectId ?? participantId.slice(0, REFERENCE_LENGTH) });

export function shownName(participant: Participant): string {
  if (!participant.redacted) return fullName(participant);
  return lockedName(participant.participantId, participant.trials.find(({ subjectId }) => subjectId)?.subjectId);
}
