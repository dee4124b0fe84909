import { sql as raw, type RawBuilder } from 'kysely';
import type { NotificationFilters, NotificationQuery } from '#contract/notifications.ts';
import { allows, type Grants } from '#domain/access/permissions.ts';
import { CATEGORY_OF, TOPICS, type Notification, type Topic } from '#domain/notifications/notification.ts';
import { AUDIENCES } from '#domain/notifications/rights.ts';
import type { Page } from '#domain/platform/paging.ts';
import type { Scope } from '#server/platform/access/member.ts';
import type { Sql } from '#server/platform/database/tables.ts';
import { isLocked } from '../participants/restriction.ts';
import { userName } from '../submissions/assignments.ts';

type Fragment = RawBuilder<unknown>;

interface Recipient {
  sql: Sql;
  member: { userId: string; grants: Grants };
}

const WITH_SUBJECT = raw`notifications n left join enrolments e on e.id = n.card_id
  left join participants p on p.id = e.participant_id left join submissions s on s.id = n.submission_id`;

/** True of a row of `WITH_SUBJECT` that is the member's own, and whose subject exists and is still theirs to see. */
function isShownTo({ userId, grants }: Recipient['member']): Fragment {
  const seen = Object.entries(AUDIENCES).flatMap(([audience, rule]) =>
    grants.studySites.filter((place) => allows(grants, rule, place)).map((place) => ({ ...place, audience })),
  );
  return raw`n.user_id = ${userId} and e.is_superseded is not true and p.deleted_at is null and s.unassigned_at is null
    and (n.study_id, n.site_id, n.audience) in (select * from unnest(${seen.map(({ studyId }) => studyId)}::uuid[],
      ${seen.map(({ siteId }) => siteId)}::uuid[], ${seen.map(({ audience }) => audience)}::text[]))`;
}

export function matching({ studyId, siteId, notificationCategory, topic, unread }: NotificationFilters): Fragment {
  const topics = TOPICS.filter((one) => CATEGORY_OF[one] === notificationCategory);
  const conditions = [
    raw`true`,
    studyId && raw`n.study_id = ${studyId}`,
    siteId && raw`n.site_id = ${siteId}`,
    notificationCategory && raw`n.topic = any (${topics}::text[])`,
    topic && raw`n.topic = ${topic}`,
    unread !== undefined && (unread ? raw`n.read_at is null` : raw`n.read_at is not null`),
  ];
  return raw.join(conditions.filter(Boolean), raw` and `);
}

export interface TopicCount {
  studyId: string;
  topic: Topic;
  unread: number;
  total: number;
}

export async function countByTopic({ sql, member }: Recipient, condition: Fragment): Promise<TopicCount[]> {
  const { rows } = await raw<TopicCount>`
    select n.study_id, n.topic, count(*) filter (where n.read_at is null) as unread, count(*) as total
    from ${WITH_SUBJECT} where ${isShownTo(member)} and ${condition} group by 1, 2`.execute(sql);
  return rows;
}

export const sumOf = (counts: readonly TopicCount[], figure: 'unread' | 'total'): number =>
  counts.reduce((sum, count) => sum + count[figure], 0);

export const countUnread = async (recipient: Recipient): Promise<number> =>
  sumOf(await countByTopic(recipient, matching({ unread: true })), 'unread');

function actionOf({ submissionId, cardId, topic }: Notification): Notification['action'] {
  if (submissionId) return 'OPEN_FORM';
  if (!cardId) return 'OPEN_BOARD';
  return CATEGORY_OF[topic] === 'PARTICIPANT_REQUESTED_VISIT' ? 'OPEN_SCHEDULE' : 'OPEN_CARD';
}

/** The caller audits whom it shows. */
export async function readNotifications(scope: Scope, query: NotificationQuery): Promise<Page<Notification>> {
  const { sql, member } = scope;
  const { page, size } = query;
  const { rows } = await raw<Notification>`
    select n.id, n.study_id, n.site_id, n.topic, n.read_at is not null as read, n.created_at, n.people, n.card_id, n.encounter_id,
      n.submission_id, e.participant_id, e.subject_id, coalesce(e.state = 'enrolled', n.topic = 'PARTICIPANT_ENROLLED') as is_enrolled,
      (select trial_name from studies where id = n.study_id) as study_name, (select name from sites where id = n.site_id) as site_name,
      ${userName('n.actor_id')} as actor_name, (select name from forms where id = s.form_id) as form_name,
      case when not ${isLocked(member)} then p.first_name || ' ' || p.last_name end as participant_name,
      (select coalesce(v.name, case when not ${isLocked(member)} then visit.title end)
        from encounters visit left join visits v on v.id = visit.visit_id where visit.id = n.encounter_id) as visit_name
    from ${WITH_SUBJECT} where ${isShownTo(member)} and ${matching(query)}
    order by n.created_at desc, n.id limit ${size} offset ${page * size}`.execute(sql);
  return {
    content: rows.map((row) => ({ ...row, category: CATEGORY_OF[row.topic], action: actionOf(row) })),
    totalElements: sumOf(await countByTopic(scope, matching(query)), 'total'),
    size,
  };
}

/** Answers how many changed. */
export async function mark({ sql, member }: Scope, condition: Fragment, read: boolean): Promise<number> {
  const { rows } = await raw`
    update notifications set read_at = ${read ? raw`now()` : null} where id in (
      select n.id from ${WITH_SUBJECT} where ${isShownTo(member)} and ${matching({ unread: read })} and ${condition})
    returning id`.execute(sql);
  return rows.length;
}
