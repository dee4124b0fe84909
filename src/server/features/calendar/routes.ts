import { sql as raw, type RawBuilder } from 'kysely';
import * as contract from '#contract/calendar.ts';
import { daysBetween } from '#domain/platform/wall-clock.ts';
import { MAX_CALENDAR_DAYS, MAX_CALENDAR_ENTRIES } from '#domain/visits/limits.ts';
import type { Member } from '#server/platform/access/member.ts';
import { found, invalidInput } from '#server/platform/http/problem.ts';
import { route, type Route } from '#server/platform/http/route.ts';
import { matchesSearch } from '../participants/list.ts';
import { isLocked } from '../participants/restriction.ts';
import { findEncounters } from '../visits/encounter-store.ts';
import { feedRoutes, ownFeed } from './feed.ts';

const MAX_SUGGESTED_PEOPLE = 20;

const namesPerson = (member: Member, search: string): RawBuilder<boolean> =>
  search ? raw`(strpos(e.subject_id, ${search.toUpperCase()}) > 0 or ${matchesSearch(member, search)})` : raw`true`;

export const calendarRoutes: Route[] = [
  ...feedRoutes,

  route(
    contract.searchEncounters,
    async (scope, { params: { studyId, siteId }, body: { from, to, staffId, search = '' } }) => {
      if (to < from || daysBetween(from, to) > MAX_CALENDAR_DAYS)
        throw invalidInput([{ field: 'to', code: 'CalendarRangeInvalid', params: { max: MAX_CALENDAR_DAYS } }]);
      const { member } = scope;
      const text = search.trim();
      const rows = await findEncounters(
        scope,
        raw`n.study_id = ${studyId} and n.site_id = ${siteId} and n.state <> 'cancelled'
        and not (n.state = 'scheduled' and p.deceased and not ${isLocked(member)})
        and (n.due_date between ${from} and ${to} or (n.due_date < ${from} and n.state = 'scheduled' and (n.ends_at at time zone site.time_zone) > ${from}::date))
        and ${staffId ? raw`n.staff_id = ${staffId}` : raw`true`}
        and (${namesPerson(member, text)} or strpos(lower(coalesce(v.name, shown.title)), lower(${text})) > 0)`,
        raw`order by n.due_date, n.starts_at, n.id limit ${MAX_CALENDAR_ENTRIES + 1}`,
      );
      const content = rows.slice(0, MAX_CALENDAR_ENTRIES);
      const seenParticipantIds = [
        ...new Set(content.filter(({ redacted }) => !redacted).map(({ participantId }) => participantId)),
      ];
      scope.audit({ action: 'list', recordType: 'encounters', studyId, siteId, seenParticipantIds });
      return { content, isCutShort: rows.length > content.length };
    },
  ),

  route(contract.listBookablePeople, async ({ sql, member, audit }, { params: { studyId, siteId }, body }) => {
    const { rows } = await raw<{ participantId: string; name: string; subjectId: string | null }>`
      select e.participant_id, p.first_name || ' ' || p.last_name as name, e.subject_id
      from enrolments e join participants p on p.id = e.participant_id left join participations t on t.card_id = e.id
      where e.study_id = ${studyId} and e.site_id = ${siteId} and e.state <> 'notEnrolled' and (e.state <> 'enrolled' or t.state = 'onStudy')
        and p.deleted_at is null and not p.deceased and not ${isLocked(member)} and ${namesPerson(member, body.search?.trim() ?? '')}
      order by e.subject_id, e.stage_entered_at desc limit ${MAX_SUGGESTED_PEOPLE}`.execute(sql);
    audit({
      action: 'list',
      recordType: 'enrolments',
      studyId,
      siteId,
      seenParticipantIds: rows.map(({ participantId }) => participantId),
    });
    return rows;
  }),

  route(contract.getCalendar, async (scope, { params }) => {
    const { sql } = scope;
    const site = await sql.selectFrom('sites').select('timeZone').where('id', '=', params.siteId).executeTakeFirst();
    const { rows: staff } = await raw<{ userId: string; name: string }>`
      select u.id as user_id, u.first_name || ' ' || u.last_name as name from study_site_staff s join users u on u.id = s.user_id
      where s.study_id = ${params.studyId} and s.site_id = ${params.siteId} and u.is_active order by name`.execute(sql);
    const feed = await sql.selectFrom('calendarFeeds').select('createdAt').where(ownFeed(params)).executeTakeFirst();
    return { ...found(site), staff, feedCreatedAt: feed?.createdAt ?? null };
  }),
];
