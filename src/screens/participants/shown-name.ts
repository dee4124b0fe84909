import i18next from 'i18next';
import { fullName, type Participant } from '#domain/participants/participant.ts';

const REFERENCE_LENGTH = 6;

/** A locked profile goes by its screening number, or else by the start of its id. */
export function shownName(participant: Participant): string {
  if (!participant.redacted) return fullName(participant);
  const reference =
    participant.trials.find(({ subjectId }) => subjectId)?.subjectId ??
    participant.participantId.slice(0, REFERENCE_LENGTH);
  return i18next.t('restrictedProfile', { reference });
}
