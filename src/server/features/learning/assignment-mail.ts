import { sql as raw } from 'kysely';
import type { MailLanguage } from '#domain/users/user-input.ts';
import en from '#i18n/en/course-mail.json';
import fr from '#i18n/fr/course-mail.json';
import type { RequestScope } from '#server/platform/http/route.ts';
import { fill } from '../mail/fill.ts';
import { queueMail } from '../mail/queue-mail.ts';

type Assigned = Record<'id' | 'email' | 'firstName' | 'assigner' | 'title' | 'dueOn', string> & {
  language: MailLanguage;
};

/** Someone who has yet to join could not open the link, and finds the course on joining. */
export async function mailAssignments(scope: RequestScope, assignmentIds: string[]): Promise<void> {
  const { rows } = await raw<Assigned>`
    select a.id, u.email, u.first_name, me.first_name || ' ' || me.last_name as assigner, c.title, coalesce(a.due_on::text, '') as due_on,
      coalesce((select language from notification_digests where user_id = u.id), 'en') as language
    from course_assignments a join courses c on c.id = a.course_id join users u on u.id = a.user_id
      join users me on me.id = ${scope.member.userId}
    where a.id = any (${assignmentIds}::uuid[]) and u.id <> me.id and u.has_joined`.execute(scope.sql);
  for (const row of rows) {
    const { subject, greeting, opening, due, closing } = { en, fr }[row.language];
    const values = { ...row, link: `${scope.server.publicUrl}/crm/learning/course/${row.id}` };
    const text = [greeting, row.dueOn ? `${opening} ${due}` : opening, closing].join('\n\n');
    await queueMail(scope, { to: row.email, subject: fill(subject, values), text: fill(text, values) });
  }
}
