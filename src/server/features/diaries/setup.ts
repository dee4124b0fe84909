import { sql as raw } from 'kysely';
import * as contract from '#contract/diaries.ts';
import { MAX_DIARIES_PER_STUDY, type Diary } from '#domain/diaries/diary.ts';
import { elementsOf } from '#domain/forms/elements.ts';
import type { Sql } from '#server/platform/database/tables.ts';
import { found, Problem } from '#server/platform/http/problem.ts';
import { route, type Route } from '#server/platform/http/route.ts';
import { requireDigital } from '../digital/store.ts';
import { approvedForm } from '../forms/evaluate.ts';
import { requireOpenStudy } from '../forms/locked-form.ts';
import { findForms, usableVersionId } from '../forms/store.ts';

const MAX_LISTED_FORMS = 1000;

async function readDiaries(sql: Sql, studyId: string): Promise<Diary[]> {
  await requireDigital(sql, studyId);
  const { rows } = await raw<Diary>`
    select d.id as diary_id, d.*, f.name as form_name, f.state = 'deactivated' as is_paused
    from diaries d join forms f on f.id = d.form_id where d.study_id = ${studyId} order by d.stopped_at desc nulls first, d.created_at`.execute(
    sql,
  );
  return rows;
}

const readDiary = async (sql: Sql, studyId: string, id: string): Promise<Diary> =>
  found((await readDiaries(sql, studyId)).find(({ diaryId }) => diaryId === id));

export async function readShownDiaries(sql: Sql, studyId: string): Promise<contract.ShownDiary[]> {
  const shown: contract.ShownDiary[] = [];
  for (const { diaryId, formId, formName: name, frequency, stoppedAt } of await readDiaries(sql, studyId)) {
    const formVersionId = stoppedAt ? undefined : await usableVersionId(sql, formId);
    if (formVersionId)
      shown.push({
        diaryId,
        name,
        frequency,
        formVersionId,
        json: (await approvedForm(sql, formVersionId)).definition,
      });
  }
  return shown;
}

async function requireDiaryForm(sql: Sql, studyId: string, formId: string): Promise<void> {
  const form = found(
    await sql.selectFrom('forms').selectAll().where('id', '=', formId).forNoKeyUpdate().executeTakeFirst(),
  );
  if (form.studyId !== studyId || form.formType !== 'EPRO') throw new Problem(409, 'DiaryNeedsEproForm');
  const formVersionId = await usableVersionId(sql, formId);
  if (!formVersionId) throw new Problem(409, form.state === 'deactivated' ? 'FormDeactivated' : 'FormNotApproved');
  const { definition } = await approvedForm(sql, formVersionId);
  if (elementsOf(definition).some(({ element }) => element.type === 'file')) throw new Problem(409, 'DiaryAsksForFile');
}

export const diarySetupRoutes: Route[] = [
  route(contract.listDiaries, async ({ sql }, { params: { studyId } }) => {
    const diaries = await readDiaries(sql, studyId);
    const { content } = await findForms(sql, {
      studyId,
      isUsable: true,
      sort: 'name',
      page: 0,
      size: MAX_LISTED_FORMS,
    });
    const taken = new Set(diaries.filter(({ stoppedAt }) => !stoppedAt).map(({ formId }) => formId));
    return { diaries, forms: content.filter(({ formType, formId }) => formType === 'EPRO' && !taken.has(formId)) };
  }),

  route(contract.addDiary, async ({ sql }, { params: { studyId }, body }) => {
    await requireDigital(sql, studyId);
    await requireOpenStudy(sql, studyId);
    await requireDiaryForm(sql, studyId, body.formId);
    const diaries = await readDiaries(sql, studyId);
    if (diaries.some(({ formId, stoppedAt }) => formId === body.formId && !stoppedAt))
      throw new Problem(409, 'DiaryAlreadyRunning');
    if (diaries.length >= MAX_DIARIES_PER_STUDY)
      throw new Problem(422, 'TooManyDiaries', { max: MAX_DIARIES_PER_STUDY });
    const adding = sql.insertInto('diaries').values({ ...body, studyId });
    return readDiary(sql, studyId, (await adding.returning('id').executeTakeFirstOrThrow()).id);
  }),

  route(contract.stopDiary, async ({ sql }, { params: { studyId, diaryId } }) => {
    await readDiary(sql, studyId, diaryId);
    await requireOpenStudy(sql, studyId);
    await raw`update diaries set stopped_at = now(), version = version + 1 where id = ${diaryId} and stopped_at is null`.execute(
      sql,
    );
    await raw`update diary_entries set status = 'waived' where study_id = ${studyId} and diary_id = ${diaryId} and status = 'open'`.execute(
      sql,
    );
    return readDiary(sql, studyId, diaryId);
  }),
];
