import { sql as raw } from 'kysely';
import { destinationOf } from '#contract/channel.ts';
import { notificationCountChannel } from '#contract/notification-counts.ts';
import { allows, type Grants, type StudySite } from '#domain/access/permissions.ts';
import { MAX_ANNOUNCED_SINGLY, type Topic } from '#domain/notifications/notification.ts';
import { AUDIENCES, type Audience } from '#domain/notifications/rights.ts';
import type { Encounter } from '#domain/visits/encounter.ts';
import type { Assignment } from '#domain/submissions/submission.ts';
import type { RequestScope } from '#server/platform/http/route.ts';

/** `publish` must hold its messages until the transaction has committed. */
type Notifier = Pick<RequestScope, 'sql' | 'publish'>;

interface Subject {
  cardId?: string;
  people?: number;
  encounterId?: string;
  submissionId?: string;
}

/** The count itself is read as it is sent. */
export function announceCount({ publish }: Notifier, { orgId, userId }: { orgId: string; userId: string }): void {
  publish(destinationOf(notificationCountChannel, { orgId, userId }), null);
}

/** Tells the study site's staff who are in the audience, all but the one who acted. */
export async function notify(
  notifier: Notifier,
  topic: Topic,
  audience: Audience,
  { studyId, siteId }: StudySite,
  ...subjects: Subject[]
): Promise<void> {
  const { rows: staff } = await raw<{ orgId: string; userId: string; grants: Grants }>`
    select u.org_id, u.id as user_id, grants_of(u) as grants from study_site_staff s join users u on u.id = s.user_id
    where s.study_id = ${studyId} and s.site_id = ${siteId} and u.is_active and u.has_joined
      and u.id is distinct from current_actor()`.execute(notifier.sql);
  const recipients = staff.filter(({ grants }) => allows(grants, AUDIENCES[audience], { studyId, siteId }));
  if (recipients.length === 0) return;
  await raw`
    insert into notifications (user_id, study_id, site_id, topic, audience, card_id, people, encounter_id, submission_id)
    select recipient, ${studyId}, ${siteId}, ${topic}, ${audience}, "cardId", coalesce(people, 1), "encounterId", "submissionId"
    from unnest(${recipients.map(({ userId }) => userId)}::uuid[]) recipient, json_to_recordset(${JSON.stringify(subjects)})
      as subject ("cardId" uuid, people integer, "encounterId" uuid, "submissionId" uuid)`.execute(notifier.sql);
  for (const recipient of recipients) announceCount(notifier, recipient);
}

export async function notifyOfArrivals(
  notifier: Notifier,
  on: 'recruitment' | 'conduct',
  cards: readonly (StudySite & { cardId: string })[],
): Promise<void> {
  const boards = new Map<string, StudySite & { subjects: Subject[] }>();
  for (const { studyId, siteId, cardId } of cards) {
    const board = boards.get(studyId + siteId) ?? { studyId, siteId, subjects: [] };
    board.subjects.push({ cardId });
    boards.set(studyId + siteId, board);
  }
  for (const { subjects, ...place } of boards.values()) {
    const told = subjects.length > MAX_ANNOUNCED_SINGLY ? [{ people: subjects.length }] : subjects;
    if (on === 'conduct') await notify(notifier, 'PARTICIPANT_ENROLLED', 'eitherBoard', place, ...told);
    else await notify(notifier, 'NEW_PARTICIPANT', 'screening', place, ...told);
  }
}

export function notifyOfVisit(
  notifier: Notifier,
  topic: Topic,
  visit: Pick<Encounter, 'studyId' | 'siteId' | 'cardId' | 'encounterId' | 'visitId'>,
): Promise<void> {
  const { cardId, encounterId, visitId } = visit;
  return notify(notifier, topic, visitId ? 'conduct' : 'calendar', visit, { cardId, encounterId });
}

export function notifyOfForm(
  notifier: Notifier,
  topic: Topic,
  form: Pick<Assignment, 'studyId' | 'siteId' | 'cardId' | 'submissionId' | 'purpose'>,
): Promise<void> {
  const { cardId, submissionId, purpose } = form;
  return notify(notifier, topic, purpose, form, { cardId, submissionId });
}
