import { sql as raw, type RawBuilder } from 'kysely';
import type { Task } from '#contract/portal-forms.ts';
import { GRACE_DAYS } from '#domain/diaries/diary.ts';
import type { Purpose } from '#domain/submissions/submission.ts';
import type { ParticipantScope } from '#server/platform/http/participant-scope.ts';
import { INVITEES, MAY_BE_ASKED, SITE_TODAY } from '../messages/invitees.ts';
import { IS_OPEN_FORM, IS_OWN_FORM, IS_RUNNING } from './due.ts';

export interface TaskRow extends Task {
  formId: string;
  formVersionId: string;
  /** A diary's period has none until it is sent. */
  submissionId: string | null;
  purpose: Purpose;
  /** The site's, or the day on which it was sent. */
  today: string;
}

/** The holder's own. `condition` may use the columns of a `TaskRow`. */
export async function findTasks(
  { sql, holder }: Pick<ParticipantScope, 'sql' | 'holder'>,
  condition: RawBuilder<unknown>,
): Promise<TaskRow[]> {
  const { rows } = await raw<TaskRow>`
    select task.*, f.id as form_id, f.name, v.definition -> 'title' as title, (coalesce(sent_at, now()) at time zone site.time_zone)::date as today
    from ${INVITEES}, lateral (select ${MAY_BE_ASKED} as may_be_asked offset 0) person, lateral (
      select y.id as task_id, y.form_version_id, y.submission_id, 'conduct' as purpose, d.frequency, y.opens_on, y.closes_on as due_on,
        s.submitted_at as sent_at,
        case when s.id is not null then 'sent' when y.status = 'waived' or not (may_be_asked and ${IS_RUNNING}) then 'closed'
          when y.closes_on >= ${SITE_TODAY} then 'open' when y.closes_on + ${GRACE_DAYS}::integer >= ${SITE_TODAY} then 'grace'
          else 'closed' end as status
      from diary_entries y join diaries d on d.id = y.diary_id left join submissions s on s.id = y.submission_id where y.card_id = e.id
      union all
      select s.id, s.form_version_id, s.id, s.purpose, null, null, s.due_on, s.submitted_at,
        case when s.state <> 'draft' then 'sent' when may_be_asked and ${IS_OPEN_FORM} then 'open' else 'closed' end
      from submissions s where ${IS_OWN_FORM}
    ) task, form_versions v, forms f
    where e.id = ${holder.cardId} and v.id = task.form_version_id and f.id = v.form_id and ${condition}
    order by sent_at desc nulls first, due_on, f.name`.execute(sql);
  return rows;
}
