import { sql as raw } from 'kysely';
import type { Coursework } from '#contract/learning.ts';
import type { Answers } from '#domain/forms/answer.ts';
import { shapeFaults } from '#domain/forms/survey.ts';
import { canBeQuiz, scoreOf, withoutAnswerKey } from '#domain/learning/quiz.ts';
import { dateIn } from '#domain/platform/calendar-date.ts';
import type { Fault, FieldFault } from '#domain/platform/faults.ts';
import { courseAssignmentLifecycle } from '#machines/lifecycles/course-assignment.ts';
import type { Scope } from '#server/platform/access/member.ts';
import type { Sql } from '#server/platform/database/tables.ts';
import { found, invalidInput, Problem } from '#server/platform/http/problem.ts';
import { advance } from '#server/platform/lifecycle.ts';
import { approvedForm } from '../forms/evaluate.ts';
import { usableVersionId } from '../forms/store.ts';
import { MY_COURSE } from './my-courses.ts';

type Row = Omit<Coursework, 'quiz' | 'hasQuiz'> & { quizFormId: string | null };

async function quizOf(sql: Sql, formId: string): Promise<Coursework['quiz']> {
  const formVersionId = await usableVersionId(sql, formId);
  if (!formVersionId) return null;
  const { definition } = await approvedForm(sql, formVersionId);
  return canBeQuiz(definition) ? { formVersionId, json: withoutAnswerKey(definition) } : null;
}

/** Only the member's own. A file that was deleted or found malicious leaves the course, or nobody could finish it. */
export async function readCoursework(
  { sql, member }: Scope,
  assignmentId: string,
  toChange = false,
): Promise<Coursework> {
  const { rows } = await raw<Row>`
    select ${MY_COURSE}, c.description, c.pass_mark, c.quiz_form_id,
      (select coalesce(json_agg(json_build_object('itemId', i.id, 'isOpened', i.id = any (a.opened_item_ids), 'fileId', f.id,
          'fileName', i.name, 'contentType', f.content_type, 'size', f.size, 'malwareScanResult', f.malware_scan_result)
          order by array_position(c.item_ids, i.id)), '[]')
        from library_items i join files f on f.id = i.file_id
        where i.id = any (c.item_ids) and i.deleted_at is null and f.malware_scan_result <> 'Malicious' and c.deleted_at is null
          and (i.study_id is null or i.study_id = any (${member.grants.studySites.map(({ studyId }) => studyId)}::uuid[]))) as materials,
      (select coalesce(json_agg(json_build_object('score', score, 'isPassed', is_passed) order by created_at desc), '[]')
        from quiz_attempts where assignment_id = a.id) as attempts
    from course_assignments a join courses c on c.id = a.course_id
    where a.id = ${assignmentId} and a.user_id = ${member.userId} and a.withdrawn_at is null
    ${raw.raw(toChange ? 'for no key update of a' : '')}`.execute(sql);
  const { quizFormId, ...work } = found(rows[0]);
  const isOpen = work.status !== 'finished';
  if (isOpen && work.studyId && !member.grants.studySites.some(({ studyId }) => studyId === work.studyId))
    throw new Problem(403, 'CourseOfAnotherStudy');
  return { ...work, hasQuiz: quizFormId !== null, quiz: quizFormId && isOpen ? await quizOf(sql, quizFormId) : null };
}

async function step(
  sql: Sql,
  assignmentId: string,
  work: Coursework,
  type: 'start' | 'finish',
  hasPassedQuiz: boolean,
): Promise<Coursework> {
  const facts = { hasOpenedEverything: work.materials.every(({ isOpened }) => isOpened), hasPassedQuiz };
  const status = await advance(sql, courseAssignmentLifecycle, {
    recordId: assignmentId,
    studyId: work.studyId ?? undefined,
    from: work.status,
    facts,
    event: { type },
    explainRefusal: (): Fault => ({
      code: work.status === 'finished' ? 'CourseAlreadyFinished' : 'CourseNotAllOpened',
    }),
  });
  await sql.updateTable('courseAssignments').set({ state: status }).where('id', '=', assignmentId).execute();
  return { ...work, status };
}

const started = async (sql: Sql, assignmentId: string, work: Coursework): Promise<Coursework> =>
  work.status === 'ready' ? step(sql, assignmentId, work, 'start', false) : work;

/** Answers with the id of the material's file. */
export async function openMaterial(scope: Scope, assignmentId: string, itemId: string): Promise<string> {
  const work = await readCoursework(scope, assignmentId, true);
  const { fileId, isOpened } = found(work.materials.find((material) => material.itemId === itemId));
  if (isOpened || work.status === 'finished') return fileId;
  await started(scope.sql, assignmentId, work);
  await raw`update course_assignments set opened_item_ids = opened_item_ids || ${itemId}::uuid where id = ${assignmentId}`.execute(
    scope.sql,
  );
  return fileId;
}

interface Attempt {
  formVersionId?: string;
  answers?: Answers;
}

function refuseAny(faults: readonly FieldFault[]): void {
  if (faults.length > 0) throw invalidInput(faults.map((fault) => ({ ...fault, field: `answers.${fault.field}` })));
}

async function grade(
  { sql, member }: Scope,
  assignmentId: string,
  work: Coursework,
  attempt: Attempt,
): Promise<number> {
  if (!work.quiz) throw new Problem(409, 'CourseQuizUnavailable');
  const { formVersionId } = work.quiz;
  if (attempt.formVersionId && attempt.formVersionId !== formVersionId) throw new Problem(409, 'CourseQuizChanged');
  if (!attempt.answers) throw new Problem(409, 'CourseQuizNotTaken');
  const { definition, evaluate } = await approvedForm(sql, formVersionId);
  refuseAny(shapeFaults(definition, attempt.answers));
  const { answers, faults, hidden } = evaluate(attempt.answers, {
    today: dateIn(member.timeZone, new Date()),
    priorAnswers: {},
  });
  refuseAny(faults);
  const score = scoreOf(definition, answers, hidden);
  await sql
    .insertInto('quizAttempts')
    .values({
      assignmentId,
      studyId: work.studyId,
      formVersionId,
      answers: JSON.stringify(answers),
      score,
      isPassed: score >= work.passMark,
    })
    .execute();
  return score;
}

export async function finish(scope: Scope, assignmentId: string, attempt: Attempt): Promise<Coursework> {
  const { sql, member } = scope;
  const work = await started(sql, assignmentId, await readCoursework(scope, assignmentId, true));
  if (work.status === 'finished') throw new Problem(409, 'CourseAlreadyFinished');
  if (!work.hasQuiz && work.materials.length === 0) throw new Problem(409, 'CourseContentGone');
  const isReadyForQuiz = work.hasQuiz && work.materials.every(({ isOpened }) => isOpened);
  const score = isReadyForQuiz ? await grade(scope, assignmentId, work, attempt) : null;
  if (score === null || score >= work.passMark) {
    await step(sql, assignmentId, work, 'finish', !work.hasQuiz || score !== null);
    const facts = {
      course: work.name,
      minutes: work.length,
      study: work.study,
      finishedOn: dateIn(member.timeZone, new Date()),
      score,
    };
    await raw`
      update course_assignments a set finished_at = now(), certificate = ${JSON.stringify(facts)}::jsonb || jsonb_build_object(
        'learner', (select first_name || ' ' || last_name from users where id = a.user_id),
        'organisation', (select name from organisations where id = a.org_id))
      where id = ${assignmentId}`.execute(sql);
  }
  return readCoursework(scope, assignmentId);
}
