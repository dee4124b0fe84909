import { randomUUID } from 'node:crypto';
import { sql as raw } from 'kysely';
import { addDays } from '#domain/platform/calendar-date.ts';
import { recordSignature } from '../features/consent/signature.ts';
import { stepConsent } from '../features/consent/store.ts';
import { addInvite } from '../features/digital/invitation.ts';
import { followConsent, stepInvite } from '../features/digital/store.ts';
import type { ProvisionedOrganisation } from '../features/organisation/provision.ts';
import { todayFor } from '../features/participants/store.ts';
import type { StudyCard } from '../features/submissions/assign.ts';
import { addUnplanned } from '../features/visits/booking.ts';
import type { Scope } from '../platform/access/member.ts';
import type { Sql } from '../platform/database/tables.ts';
import { CONSENT_FORM } from './consent-form.ts';
import { insertApprovedForm } from './forms.ts';
import { insertDemoSignature } from './signatures.ts';

export const DIGITAL_TRIAL_ID = 'DEMO-003';
const MAX_INVITED_PER_BOARD = 12;
/** How far each person in turn has come. */
const CANDIDATES = ['review', 'scheduled', 'consented', 'inviteSent', 'active', 'declined'] as const;
const ENROLLED = ['consented', 'consented', 'consented', 'active'] as const;

type Person = StudyCard & { name: string; turn: number };

/** Everyone who is enrolled signed the first version on paper that day. */
async function seedPaperConsents(sql: Sql, studyId: string, today: string): Promise<void> {
  const { id } = await sql
    .insertInto('consentVersions')
    .values({ studyId, number: 1, label: '1.0', versionDate: addDays(today, -365), needsReconsent: false })
    .returning('id')
    .executeTakeFirstOrThrow();
  await raw`
    insert into consents (card_id, participant_id, study_id, site_id, consent_version_id, method, state, consented_on, obtained_by, created_at)
    select card_id, participant_id, study_id, site_id, ${id}, 'paper', 'given', enrolled_on, current_actor(), created_at
    from participations where study_id = ${studyId}`.execute(sql);
}

async function takeAsFarAs(
  scope: Scope,
  person: Person,
  goal: (typeof CANDIDATES)[number],
  consentVersionId: string,
): Promise<void> {
  const { sql, member } = scope;
  const { cardId, today, turn } = person;
  await addInvite(sql, person, ['EMAIL'], 'en');
  if (goal === 'inviteSent') return;
  await stepInvite(sql, cardId, 'register', { registeredAt: new Date() });
  if (goal === 'active') return;
  if (goal === 'declined') return stepInvite(sql, cardId, 'decline', { declinedAt: new Date() });
  const hour = `${today}T${10 + (turn % 8)}`;
  const booking = {
    start: `${hour}:00`,
    end: `${hour}:30`,
    contactMethod: 'TELEHEALTH',
    allowDoubleBooking: true,
  } as const;
  const reviewId =
    goal === 'consented' ? null : await addUnplanned(scope, person, { ...booking, title: 'Consent review' });
  await stepInvite(sql, cardId, 'scheduleReview', { reviewId });
  if (goal === 'scheduled') return;
  await stepInvite(sql, cardId, 'sign');
  const answers = { questions_answered: true, tell_doctor: turn % 3 > 0 };
  const consent = await recordSignature(
    sql,
    { ...person, language: 'en' },
    { consentId: randomUUID(), consentVersionId, answers, signerName: person.name },
  );
  if (goal === 'review') return;
  const { consentId, contentHash } = consent;
  const signatureId = await insertDemoSignature(sql, member.userId, {
    meaning: 'attestConsent',
    consentId,
    contentHash: contentHash ?? '',
  });
  await stepInvite(sql, cardId, 'attest');
  await stepConsent(sql, consent, 'confirm', { signatureId, obtainedBy: member.userId });
  return followConsent(sql, cardId);
}

/** Paper consents in every study. One study is digital, with a second version and people in every status. */
export async function seedConsents(scope: Scope, { studyIds }: ProvisionedOrganisation): Promise<void> {
  const { sql } = scope;
  const today = todayFor(scope.member);
  for (const id of Object.values(studyIds)) await seedPaperConsents(sql, id, today);
  const studyId = studyIds[DIGITAL_TRIAL_ID];
  if (!studyId) return;
  await sql
    .updateTable('studies')
    .set({ dctStudyEnabled: true, requiresConsent: true })
    .where('id', '=', studyId)
    .execute();
  const { formVersionId } = await insertApprovedForm(scope, {
    name: 'Consent to take part',
    formType: 'CONSENT',
    studyId,
    definition: CONSENT_FORM,
  });
  const version = await sql
    .insertInto('consentVersions')
    .values({
      studyId,
      formVersionId,
      number: 2,
      label: '2.0',
      versionDate: addDays(today, -7),
      needsReconsent: true,
      summary: 'Adds the diary and visits by video.',
    })
    .returning('id')
    .executeTakeFirstOrThrow();
  const { rows } = await raw<Person>`
    select * from (
      select e.id as card_id, e.participant_id, e.study_id, e.site_id, e.state, (now() at time zone s.time_zone)::date as today,
        p.first_name || ' ' || p.last_name as name,
        row_number() over (partition by e.site_id, e.state = 'enrolled' order by e.state desc, e.created_at) - 1 as turn
      from enrolments e join participants p on p.id = e.participant_id join sites s on s.id = e.site_id
      left join participations t on t.card_id = e.id
      where e.study_id = ${studyId} and (t.state = 'onStudy' or e.state in ('screening', 'prescreening', 'contacted'))
        and p.email is not null and p.dob is not null and not p.do_not_contact and not p.deceased and not p.restricted_profile
    ) people where turn < ${MAX_INVITED_PER_BOARD}`.execute(sql);
  for (const person of rows) {
    const goals = person.state === 'enrolled' ? ENROLLED : CANDIDATES;
    await takeAsFarAs(scope, person, goals[person.turn % goals.length] ?? 'active', version.id);
  }
}
