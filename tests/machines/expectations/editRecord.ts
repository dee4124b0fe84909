import type { Stories } from '../expectations.test.ts';
import participantStories from './editParticipant.ts';

// A site is saved by the same rules as a participant.
export default Object.fromEntries(
  Object.entries(participantStories).map(([rule, [, ...steps]]) => [rule, ['a site is open for editing', ...steps]]),
) as Stories;
