import { sql as raw } from 'kysely';
import { listFeedback, sendFeedback, type Report } from '#contract/feedback.ts';
import { allows } from '#domain/access/permissions.ts';
import { MAX_FEEDBACK_PER_HOUR } from '#domain/organisation/feedback.ts';
import { mayOwnOrganisation } from '#domain/organisation/rights.ts';
import { BASE_PATH } from '#domain/session/own-page.ts';
import type { Sql } from '#server/platform/database/tables.ts';
import { found, Problem } from '#server/platform/http/problem.ts';
import { route, type RequestScope, type Route } from '#server/platform/http/route.ts';
import { VERSION } from '#server/platform/version.ts';
import { queueMail } from '../mail/queue-mail.ts';
import { lockOrganisation } from './store.ts';

const SUBJECTS = { bug: 'Bug report', feedback: 'Feedback' };

const REPORTS = raw`select f.id, f.kind, f.message, f.screen, f.server_version, f.created_at as sent_at, u.email,
  u.first_name || ' ' || u.last_name as full_name from feedback f join users u on u.id = f.user_id`;

async function administratorAddresses(sql: Sql): Promise<string[]> {
  const users = await sql
    .selectFrom('users')
    .innerJoin('roles', 'roles.id', 'users.roleId')
    .select(['email', 'abilities'])
    .where('status', '=', 'active')
    .execute();
  const elsewhere = { seesAllParticipants: false, homeSiteId: null, studySites: [] };
  return users
    .filter(({ abilities }) => allows({ abilities, ...elsewhere }, mayOwnOrganisation))
    .map(({ email }) => email);
}

/** Whether a mail server will carry it to anyone. */
async function mailToAdministrators(scope: RequestScope, report: Report): Promise<boolean> {
  const subject = `${SUBJECTS[report.kind]} from ${report.fullName}`;
  const text = [
    `From: ${report.fullName} <${report.email}>`,
    `Screen: ${report.screen ?? '-'}`,
    `Version: ${report.serverVersion}`,
    '',
    report.message,
    '',
    `All reports: ${scope.server.publicUrl}${BASE_PATH}/admin/organization/feedback?orgId=${scope.member.orgId}`,
  ].join('\n');
  const outcomes = [];
  for (const to of await administratorAddresses(scope.sql))
    outcomes.push(await queueMail(scope, { to, subject, text }));
  return outcomes.includes('queued');
}

export const feedbackRoutes: Route[] = [
  route(sendFeedback, async (scope, { body }) => {
    const { sql, member } = scope;
    await lockOrganisation(sql);
    const { recent } = await sql
      .selectFrom('feedback')
      .select(raw<number>`count(*)`.as('recent'))
      .where('userId', '=', member.userId)
      .where('createdAt', '>', raw<string>`now() - interval '1 hour'`)
      .executeTakeFirstOrThrow();
    if (recent >= MAX_FEEDBACK_PER_HOUR) throw new Problem(429, 'TooMuchFeedback', { max: MAX_FEEDBACK_PER_HOUR });
    const { id } = await sql
      .insertInto('feedback')
      .values({ ...body, serverVersion: VERSION })
      .returning('id')
      .executeTakeFirstOrThrow();
    const { rows } = await raw<Report>`${REPORTS} where f.id = ${id}`.execute(sql);
    return { id, isMailed: await mailToAdministrators(scope, found(rows[0])) };
  }),

  route(listFeedback, async ({ sql }, { query: { page, size } }) => {
    const { rows } =
      await raw<Report>`${REPORTS} order by f.created_at desc, f.id limit ${size} offset ${page * size}`.execute(sql);
    const { total } = await sql
      .selectFrom('feedback')
      .select(raw<number>`count(*)`.as('total'))
      .executeTakeFirstOrThrow();
    return { content: rows, totalElements: total, size };
  }),
];
