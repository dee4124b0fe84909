import { sql as raw } from 'kysely';
import type { ConsentSubmission } from '#contract/consent.ts';
import type { Sql } from '#server/platform/database/tables.ts';
import { found, Problem } from '#server/platform/http/problem.ts';
import { afterCommit, type AfterCommit, type Download } from '#server/platform/http/route.ts';
import { approvedForm } from '../forms/evaluate.ts';
import { drawConsent, type ConsentSheet } from './draw-consent.ts';
import type { ConsentRow } from './store.ts';

type Signed = Pick<ConsentSubmission, 'formName' | 'answers' | 'language'> & { formVersionId: string };

export async function readSigned(sql: Sql, consent: ConsentRow): Promise<ConsentSubmission & Signed> {
  if (consent.method === 'paper') throw new Problem(409, 'ConsentIsOnPaper');
  const { rows } = await raw<Omit<Signed, 'answers'> & { answers: string }>`
    select c.answers::text, c.language, v.form_version_id, f.name as form_name
    from consents c join consent_versions v on v.id = c.consent_version_id join form_versions fv on fv.id = v.form_version_id
    join forms f on f.id = fv.form_id where c.id = ${consent.consentId}`.execute(sql);
  const signed = found(rows[0]);
  const { definition } = await approvedForm(sql, signed.formVersionId);
  return { ...consent, ...signed, answers: JSON.parse(signed.answers) as Signed['answers'], json: definition };
}

/** Drawn from the record each time. What was signed cannot be updated, and only the attestation or a withdrawal is added. */
export async function consentAsPdf(sql: Sql, consent: ConsentRow): Promise<AfterCommit<Download>> {
  const signed = await readSigned(sql, consent);
  const { rows } = await raw<Omit<ConsentSheet, keyof ConsentSubmission | 'hidden'>>`
    select p.first_name || ' ' || p.last_name as participant_name, e.subject_id, study.trial_name as study_name, study.trial_id,
      s.name as site_name, s.time_zone, (select name from organisations) as organisation_name
    from enrolments e join participants p on p.id = e.participant_id join studies study on study.id = e.study_id join sites s on s.id = e.site_id
    where e.id = ${consent.cardId}`.execute(sql);
  const { evaluate } = await approvedForm(sql, signed.formVersionId);
  const { hidden } = evaluate(signed.answers, { today: consent.consentedOn, priorAnswers: {} });
  return afterCommit(async () => ({
    fileName: `consent-${consent.consentedOn}.pdf`,
    content: await drawConsent({ ...signed, ...found(rows[0]), hidden }),
  }));
}
