import { sql as raw } from 'kysely';
import type { Visit } from '#domain/visits/visit.ts';
import type { Sql } from '#server/platform/database/tables.ts';
import { found, Problem } from '#server/platform/http/problem.ts';

export type PlanRow = Visit & { updatedBy: string | null };

export async function readPlan(sql: Sql, studyId: string): Promise<PlanRow[]> {
  const { rows } = await raw<PlanRow>`
    select v.id as visit_id, v.*, (select first_name || ' ' || last_name from users where id = v.updated_by) as updated_by,
      (select coalesce(json_agg(json_build_object('formId', f.id, 'formName', f.name, 'assignmentType', a.assignment_type,
          'repeatEvery', a.repeat_every, 'repeatUnit', a.repeat_unit, 'repeatCount', a.repeat_count) order by a.position), '[]')
        from visit_forms a join forms f on f.id = a.form_id where a.visit_id = v.id and a.deleted_at is null) as form_assignments
    from visits v where v.study_id = ${studyId} and v.deleted_at is null order by v.position`.execute(sql);
  return rows;
}

export const visitIn = (plan: readonly PlanRow[], visitId: string): PlanRow =>
  found(plan.find((visit) => visit.visitId === visitId));

/** Whatever changes a person's visits holds the study's row in share mode, so it waits for a change to the plan. */
export async function lockPlan(sql: Sql, studyId: string): Promise<PlanRow[]> {
  const study = sql.selectFrom('studies').select('archived').where('id', '=', studyId).where('deletedAt', 'is', null);
  if (found(await study.forNoKeyUpdate().executeTakeFirst()).archived) throw new Problem(409, 'StudyArchived');
  return readPlan(sql, studyId);
}
