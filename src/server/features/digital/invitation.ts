import { sql as raw } from 'kysely';
import type { Invitation } from '#contract/digital.ts';
import {
  CHANNELS,
  DCT_STATUS_OF,
  inviteStateOf,
  obstacleToInvitation,
  type Channel,
  type ParticipantLanguage,
} from '#domain/digital/invite.ts';
import { MAX_WRONG_BIRTH_DATES, REVIEW_GRACE_MINUTES } from '#domain/digital/limits.ts';
import { spanOf, type Booking } from '#domain/visits/encounter.ts';
import { dctStatusLifecycle } from '#machines/lifecycles/dct-status.ts';
import { HAS_LEFT } from '#server/platform/access/holder.ts';
import type { Scope } from '#server/platform/access/member.ts';
import type { Sql } from '#server/platform/database/tables.ts';
import { found, invalidInput, Problem } from '#server/platform/http/problem.ts';
import type { RequestScope } from '#server/platform/http/route.ts';
import { CREATION, recordTransitions } from '#server/platform/lifecycle.ts';
import { messageParticipant } from '../messages/send.ts';
import { revokeAccess } from '../portal/links.ts';
import type { StudyCard } from '../submissions/assign.ts';
import { addUnplanned, book } from '../visits/booking.ts';
import { readEncounter } from '../visits/encounter-store.ts';
import { readReview } from './review.ts';
import { readInvite, saveInvite, stepInvite } from './store.ts';

const REVIEW_TITLE = { en: 'Consent review', fr: 'Revue du consentement' };

async function readPerson(sql: Sql, cardId: string): Promise<Invitation['person']> {
  const { rows } = await raw<Invitation['person']>`
    select p.email is not null as has_email, p.primary_mobile is not null as has_mobile, p.dob is not null as has_birth_date,
      p.do_not_contact, p.deceased, p.preferred_contact_type, s.time_zone,
      ${HAS_LEFT} or consent_status(e.id) is not distinct from 'withdrawn' as has_left
    from enrolments e join participants p on p.id = e.participant_id join sites s on s.id = e.site_id where e.id = ${cardId}`.execute(
    sql,
  );
  return found(rows[0]);
}

export async function readInvitation(scope: Scope, cardId: string): Promise<Invitation> {
  const invite = await readInvite(scope.sql, cardId);
  const { state = 'notRegistered', channels = [], wrongBirthDates = 0 } = invite ?? {};
  const review = await readReview(scope.sql, cardId);
  return {
    language: null,
    invitedAt: null,
    registeredAt: null,
    declinedAt: null,
    messagesStoppedAt: null,
    ...invite,
    channels,
    dctStatus: DCT_STATUS_OF[state],
    inviteState: inviteStateOf(state, channels),
    isLockedOut: wrongBirthDates >= MAX_WRONG_BIRTH_DATES,
    review: review && (await readEncounter(scope, review.encounterId)),
    person: await readPerson(scope.sql, cardId),
  };
}

function channelsFor(person: Invitation['person'], asked: Channel | 'BOTH' | undefined): Channel[] {
  if (asked) return asked === 'BOTH' ? [...CHANNELS] : [asked];
  return [person.hasMobile && (person.preferredContactType === 'SMS' || !person.hasEmail) ? 'SMS' : 'EMAIL'];
}

export async function addInvite(
  sql: Sql,
  { cardId, participantId, studyId, siteId }: StudyCard,
  channels: Channel[],
  language: ParticipantLanguage,
): Promise<string> {
  const { id } = await sql
    .insertInto('dctInvites')
    .values({ cardId, participantId, studyId, siteId, channels, language, state: 'notRegistered' })
    .returning('id')
    .executeTakeFirstOrThrow();
  await recordTransitions(sql, dctStatusLifecycle, [
    { ...CREATION, recordId: id, studyId, siteId, to: 'notRegistered' },
  ]);
  await stepInvite(sql, cardId, 'invite');
  return id;
}

/** The card must be locked. */
export async function invite(
  scope: RequestScope,
  card: StudyCard,
  asked: { preferredContact?: Channel | 'BOTH'; language?: ParticipantLanguage; isRequested?: boolean },
): Promise<void> {
  const { sql } = scope;
  const { cardId } = card;
  const person = await readPerson(sql, cardId);
  const channels = channelsFor(person, asked.preferredContact);
  const obstacle = obstacleToInvitation(person, channels);
  if (obstacle) throw new Problem(409, obstacle.code);
  const earlier = await readInvite(sql, cardId);
  if (earlier?.messagesStoppedAt && !asked.isRequested) throw new Problem(409, 'InviteOptedOut');
  const language = asked.language ?? earlier?.language ?? 'en';
  if (earlier) {
    await revokeAccess(sql, earlier.id);
    await saveInvite(sql, earlier.id, {
      channels,
      language,
      invitedAt: new Date(),
      wrongBirthDates: 0,
      renewedAt: null,
    });
  }
  const inviteId = earlier?.id ?? (await addInvite(sql, card, channels, language));
  await messageParticipant(scope, { inviteId, kind: earlier?.registeredAt ? 'newLink' : 'invitation' });
}

/** The card must be locked. A review that is still booked is moved. */
export async function scheduleReview(scope: RequestScope, card: StudyCard, booking: Booking): Promise<void> {
  const { sql } = scope;
  const person = await readPerson(sql, card.cardId);
  if (person.hasLeft) throw new Problem(409, 'InviteHasLeft');
  const booked = await readReview(sql, card.cardId);
  await stepInvite(sql, card.cardId, 'scheduleReview', { declinedAt: null });
  const { id, language } = found(await readInvite(sql, card.cardId));
  const span = spanOf(person.timeZone, booking);
  if ('code' in span) throw invalidInput([span]);
  if (span.startsAt.getTime() < Date.now() - REVIEW_GRACE_MINUTES * 60_000)
    throw invalidInput([{ field: 'start', code: 'ReviewInPast' }]);
  const review = booked && (await readEncounter(scope, booked.encounterId));
  if (review?.state === 'scheduled') await book(scope, review, booking);
  else
    await saveInvite(sql, id, {
      reviewId: await addUnplanned(scope, card, { ...booking, title: REVIEW_TITLE[language] }),
    });
  await messageParticipant(scope, { inviteId: id, kind: 'reviewScheduled' });
}
