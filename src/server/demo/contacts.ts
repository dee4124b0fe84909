import { sql as raw } from 'kysely';
import type { Contact } from '#domain/contacts/contact.ts';
import { lockParticipants, saveParticipant } from '../features/participants/store.ts';
import type { Scope } from '../platform/access/member.ts';
import type { Random } from './random.ts';

const DAY_MS = 86_400_000;
const FAILURE_CODES = raw`case when screening_failure_reason like 'Kidney%' then 'INCLUSION_NOT_MET' else 'EXCLUSION_MET' end`;
const CONTACTS: (Contact & { note?: string; callsBack?: true })[] = [
  { method: 'CALL', outcome: 'NO_ANSWER', callsBack: true },
  { method: 'VOICEMAIL', outcome: 'LEFT_MESSAGE', callsBack: true },
  { method: 'CALL', outcome: 'REACHED', note: 'Interested. Wants to talk it over with family first.', callsBack: true },
  { method: 'CALL', outcome: 'REACHED', note: 'Evenings are best.' },
  { method: 'EMAIL', outcome: 'SENT', note: 'Sent the information sheet.' },
];

/** One site's calls, call-backs and card owners, with one restricted profile and one person who asked not to be called. */
export async function seedContacts(scope: Scope, siteId: string, random: Random): Promise<void> {
  const { sql } = scope;
  const { rows: cards } = await raw<{
    cardId: string;
    participantId: string;
    studyId: string;
    state: string;
    enteredAt: string;
  }>`
    select id as card_id, participant_id, study_id, state, stage_entered_at as entered_at from enrolments
    where site_id = ${siteId} and state in ('contacted', 'prescreening', 'screening') order by stage_entered_at`.execute(
    sql,
  );
  if (cards.length === 0) return;
  const contacts = cards.map(({ state, enteredAt, ...card }) => {
    const { callsBack, note = null, ...contact } = random.pick(CONTACTS);
    const callBackOn =
      callsBack && state === 'contacted'
        ? new Date(Date.now() + random.between(-2, 4) * DAY_MS).toISOString().slice(0, 10)
        : null;
    return { ...card, ...contact, siteId, note, callBackOn, createdAt: enteredAt };
  });
  await sql.insertInto('contactAttempts').values(contacts).execute();
  await raw`update enrolments set owner_id = current_actor() where id = any (${cards.filter(() => random.chance(0.6)).map(({ cardId }) => cardId)}::uuid[])`.execute(
    sql,
  );
  await raw`update enrolments set screening_failure_code = ${FAILURE_CODES} where site_id = ${siteId} and screening_failure`.execute(
    sql,
  );
  await raw`update participants set do_not_contact = true where id = (
    select participant_id from enrolments where site_id = ${siteId} and state = 'notEnrolled' order by stage_entered_at desc limit 1)`.execute(
    sql,
  );
  const screened = cards.findLast(({ state }) => state === 'screening');
  const [person] = await lockParticipants(scope, screened ? [screened.participantId] : []);
  if (person) await saveParticipant(scope, person, { ...person, restrictedProfile: true }, ['restrictedProfile']);
}
