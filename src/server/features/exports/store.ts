import { sql as raw, type RawBuilder } from 'kysely';
import type { Disclosure } from '#domain/exports/privacy.ts';
import type { Change, ExportedSubmission } from '#domain/exports/study-data.ts';
import type { Answers } from '#domain/forms/answer.ts';
import type { Scope } from '#server/platform/access/member.ts';
import { isLocked } from '../participants/restriction.ts';
import { isExportable, type ExportPlan } from './plan.ts';
import { NO_VISIT, UNPLANNED_VISIT } from './visits.ts';

export interface Card {
  cardId: string;
  participantId: string;
}

/** Whose `enrolments e` is. A card that a merge closed stays on the other record, but the kept one's restriction covers it. */
export const CARD_HOLDER = raw`case when e.is_superseded then survivor_of(e.participant_id) else e.participant_id end`;

/** Those that have something to export, in the order of their screening numbers. */
export async function readCards({ sql, member }: Scope, studyId: string): Promise<Card[]> {
  const { rows } = await raw<Card>`
    select e.id as card_id, e.participant_id from enrolments e
    where e.study_id = ${studyId} and e.id in (select s.card_id from submissions s where ${isExportable(member, studyId)})
    order by e.subject_id, e.id`.execute(sql);
  return rows;
}

export interface Selection {
  cardIds: string[];
  formId?: string;
  changes: 'none' | 'last' | 'all';
}

type Stored = Omit<ExportedSubmission, 'form' | 'version' | 'visit' | 'answers' | 'changes'> & {
  formVersionId: string;
  visitKey: string;
  answers: Answers | null;
  changes: Change[] | null;
};

const instant = (column: string): RawBuilder<string> =>
  raw`to_char(${raw.ref(column)} at time zone 'UTC', 'YYYY-MM-DD"T"HH24:MI:SS.MS"Z"')`;

function changesOf({ changes }: Selection, isRestricted: RawBuilder<boolean>): RawBuilder<unknown> {
  if (changes === 'none') return raw`null`;
  return raw`(select json_agg(json_build_object('name', a.name, 'value', c.new_values -> 'value', 'at', ${instant('c.at')},
      'userId', c.actor_id, 'reason', c.reason) order by c.id)
    from form_answers a, lateral (
      select id, at, actor_id, reason, new_values from audit_events
      where record_type = 'form_answers' and record_id = a.id and new_values ? 'value'
      order by id desc limit case when ${changes === 'last'} or ${isRestricted} then 1 end) c
    where a.submission_id = s.id)`;
}

/** One statement, so that a submission's answers, changes and signatures are of one moment. */
export async function readSubmissions(
  { sql, member }: Scope,
  plan: ExportPlan,
  selection: Selection,
): Promise<ExportedSubmission[]> {
  const { rows } = await raw<Stored>`
    select s.id as submission_id, s.participant_id, e.subject_id, s.site_id, t.code as site_code, s.form_version_id,
      case when n.id is null then ${NO_VISIT.key} else coalesce(n.visit_id::text, ${UNPLANNED_VISIT.key}) end as visit_key,
      n.id as encounter_id, n.actual_date as visit_date,
      s.occurrence, s.state, s.submitted_at, ${isLocked(member)} as is_restricted,
      case when ${plan.hasIdentifiers} and not ${isLocked(member)}
        then json_build_object('firstName', p.first_name, 'lastName', p.last_name, 'dob', p.dob) end as person,
      (select json_object_agg(name, value) from form_answers where submission_id = s.id) as answers,
      ${changesOf(selection, isLocked(member))} as changes,
      (select coalesce(json_agg(json_build_object('userId', g.user_id, 'signerName', g.signer_name,
          'signedAt', ${instant('g.signed_at')}, 'supersededAt', ${instant('x.superseded_at')}) order by g.signed_at), '[]')
        from submission_signatures x join signatures g on g.id = x.signature_id where x.submission_id = s.id) as signatures
    from unnest(${selection.cardIds}::uuid[]) with ordinality as card (id, position)
      join submissions s on s.card_id = card.id
      join enrolments e on e.id = s.card_id
      join participants p on p.id = ${CARD_HOLDER}
      join sites t on t.id = s.site_id
      left join encounters n on n.id = s.visit_id left join visits v on v.id = n.visit_id
    where ${isExportable(member, plan.studyId)} ${selection.formId ? raw`and s.form_id = ${selection.formId}` : raw``}
    order by card.position, n.id is not null, v.position, n.due_date, n.id, s.created_at, s.id`.execute(sql);
  return rows.flatMap(({ formVersionId, visitKey, answers, changes, ...submission }) => {
    const planned = plan.versions.get(formVersionId);
    const visit = plan.visits.find(({ key }) => key === visitKey);
    // Its version was approved, or its visit planned, after the export began.
    if (!planned || !visit) return [];
    const { form, version, disclose } = planned;
    const { isRestricted } = submission;
    const disclosure: Disclosure = isRestricted ? 'restricted' : plan.hasIdentifiers ? 'identified' : 'deidentified';
    return {
      ...submission,
      form,
      version,
      visit,
      answers: Object.fromEntries(
        Object.entries(answers ?? {}).map(([name, value]) => [name, disclose(name, value, disclosure)]),
      ),
      changes: (changes ?? []).flatMap((change) => {
        const value = disclose(change.name, change.value, disclosure);
        return value === undefined ? [] : [{ ...change, value, reason: isRestricted ? null : change.reason }];
      }),
    };
  });
}
