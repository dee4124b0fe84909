import { sql as raw } from 'kysely';
import type { NotificationSummary, Tally } from '#contract/notification-counts.ts';
import type { Study } from '#contract/studies.ts';
import { allows, atStudySite } from '#domain/access/permissions.ts';
import { CATEGORIES, CATEGORY_OF } from '#domain/notifications/notification.ts';
import type { Page } from '#domain/platform/paging.ts';
import type { Scope } from '#server/platform/access/member.ts';
import { countByTopic, matching, sumOf, type TopicCount } from './store.ts';
import { countToSign } from './to-sign.ts';

const tally = (counts: readonly TopicCount[], toSign: number | null): Tally => ({
  unread: sumOf(counts, 'unread'),
  categories: CATEGORIES.map((category) => {
    const own = counts.filter(({ topic }) => CATEGORY_OF[topic] === category);
    return { category, unread: sumOf(own, 'unread'), total: sumOf(own, 'total') };
  }),
  toSign,
});

const inStudy = (counts: readonly TopicCount[], studyId: string): TopicCount[] =>
  counts.filter((count) => count.studyId === studyId);

export async function summarise(scope: Scope): Promise<NotificationSummary> {
  const { grants } = scope.member;
  const places = grants.studySites.filter((place) => allows(grants, atStudySite('NOTIFICATIONS:VIEW'), place));
  const { rows: studies } = await raw<{ studyId: string; studyName: string }>`
    select id as study_id, trial_name as study_name from studies
    where id = any (${places.map(({ studyId }) => studyId)}::uuid[]) and deleted_at is null and status <> 'DRAFT'
    order by lower(trial_name), id`.execute(scope.sql);
  const counts = await countByTopic(scope, matching({}));
  const toSign = await countToSign(scope);
  return {
    ...tally(counts, toSign.size > 0 ? [...toSign.values()].reduce((sum, count) => sum + count) : null),
    studies: studies.map((study) => ({
      ...study,
      ...tally(inStudy(counts, study.studyId), toSign.get(study.studyId) ?? null),
    })),
  };
}

export async function withNotificationCounts(scope: Scope, studies: Page<Study>): Promise<Page<Study>> {
  const counts = await countByTopic(scope, matching({ unread: true }));
  return {
    ...studies,
    content: studies.content.map((study) => ({
      ...study,
      notificationCount: sumOf(inStudy(counts, study.studyId), 'unread'),
    })),
  };
}
