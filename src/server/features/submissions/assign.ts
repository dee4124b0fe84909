import { sql as raw, type Insertable, type Selectable } from 'kysely';
import { allows, atStudySite } from '#domain/access/permissions.ts';
import type { EnrolmentState } from '#domain/boards/enrolment.ts';
import { ASSIGNABLE_TYPES, type FormType } from '#domain/forms/form.ts';
import { MAX_SUBMISSIONS_PER_CARD, type Assignment } from '#domain/submissions/submission.ts';
import { submissionLifecycle } from '#machines/lifecycles/submission.ts';
import type { Scope } from '#server/platform/access/member.ts';
import type { Sql, Tables } from '#server/platform/database/tables.ts';
import { found, Problem } from '#server/platform/http/problem.ts';
import { CREATION, recordTransitions } from '#server/platform/lifecycle.ts';
import { requireOpenStudy } from '../forms/locked-form.ts';
import { findForms, usableVersionId } from '../forms/store.ts';
import { isLocked, requireUnlocked } from '../participants/restriction.ts';

/** Consent forms and diaries reach a person in other ways. */
const MAX_LISTED_FORMS = 1000;

export interface StudyCard extends Pick<Assignment, 'cardId' | 'participantId' | 'studyId' | 'siteId'> {
  state: EnrolmentState;
  today: string;
}

/** The person's card in a study, at a site of the caller's. `toChange` locks it, so that two assignments take turns. */
export async function findCard(
  { sql, member }: Scope,
  { studyId, participantId }: { studyId: string; participantId: string },
  toChange = false,
): Promise<StudyCard> {
  const { rows } = await raw<StudyCard & { redacted: boolean }>`
    select e.id as card_id, e.participant_id, e.study_id, e.site_id, e.state, ${isLocked(member)} as redacted,
      (now() at time zone s.time_zone)::date as today
    from enrolments e join participants p on p.id = e.participant_id join sites s on s.id = e.site_id
    where e.study_id = ${studyId} and e.participant_id = ${participantId} and not e.is_superseded and p.deleted_at is null
    ${raw.raw(toChange ? 'for no key update of e for key share of p' : '')}`.execute(sql);
  return requireUnlocked(found(rows.find((card) => allows(member.grants, atStudySite(), card))));
}

export async function findAssignableForms(
  sql: Sql,
  studyId: string,
): Promise<{ formId: string; name: string; formType: FormType; formVersion: string }[]> {
  const { content } = await findForms(sql, { studyId, isUsable: true, sort: 'name', page: 0, size: MAX_LISTED_FORMS });
  return content
    .filter(({ formType }) => ASSIGNABLE_TYPES.includes(formType))
    .map((form) => ({ ...form, formVersion: form.approvedVersion ?? '' }));
}

/** Answers with the form, and the version of it to assign. */
export async function requireAssignable(
  sql: Sql,
  studyId: string,
  formId: string,
): Promise<Selectable<Tables['forms']> & { formVersionId: string }> {
  const formVersionId = await usableVersionId(sql, formId);
  const form = found(await sql.selectFrom('forms').selectAll().where('id', '=', formId).executeTakeFirst());
  if (form.studyId !== studyId || !ASSIGNABLE_TYPES.includes(form.formType))
    throw new Problem(409, 'FormNotAssignable');
  if (!formVersionId) throw new Problem(409, form.state === 'deactivated' ? 'FormDeactivated' : 'FormNotApproved');
  return { ...form, formVersionId };
}

export async function insertSubmissions(
  sql: Sql,
  drafts: Omit<Insertable<Tables['submissions']>, 'state'>[],
): Promise<string[]> {
  const rows = await sql
    .insertInto('submissions')
    .values(drafts.map((draft) => ({ ...draft, state: 'draft' })))
    .returning(['id as recordId', 'studyId', 'siteId'])
    .execute();
  await recordTransitions(
    sql,
    submissionLifecycle,
    rows.map((row) => ({ ...row, ...CREATION, to: 'draft' })),
  );
  return rows.map(({ recordId }) => recordId);
}

/** The card must be locked. Answers with the new submission's id. */
export async function assignForm(
  sql: Sql,
  card: Omit<StudyCard, 'today'>,
  { formId, dueOn, visitId = null }: { formId: string; dueOn?: string | null; visitId?: string | null },
): Promise<string> {
  const { cardId, participantId, studyId, siteId } = card;
  await requireOpenStudy(sql, studyId);
  const { formVersionId, formType, isScreening } = await requireAssignable(sql, studyId, formId);
  if (visitId)
    found(
      await sql
        .selectFrom('encounters')
        .select('id')
        .where('id', '=', visitId)
        .where('cardId', '=', cardId)
        .executeTakeFirst(),
    );
  const { rows } = await raw<{ count: number; occurrence: number }>`
    select count(*), coalesce(max(occurrence) filter (where form_id = ${formId} and visit_id is not distinct from ${visitId}), 0) + 1 as occurrence
    from submissions where card_id = ${cardId} and unassigned_at is null`.execute(sql);
  const { count, occurrence } = found(rows[0]);
  if (count >= MAX_SUBMISSIONS_PER_CARD)
    throw new Problem(422, 'TooManySubmissions', { max: MAX_SUBMISSIONS_PER_CARD });
  const purpose = card.state === 'enrolled' && formType !== 'SCREENING' ? 'conduct' : 'screening';
  const [id] = await insertSubmissions(sql, [
    {
      cardId,
      participantId,
      studyId,
      siteId,
      formId,
      formVersionId,
      visitId,
      occurrence,
      purpose,
      dueOn,
      isPrescreening: isScreening,
    },
  ]);
  return found(id);
}
