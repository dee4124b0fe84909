import type { ConsentSignature } from '#contract/portal-consent.ts';
import { shapeFaults } from '#domain/forms/survey.ts';
import type { Holder } from '#server/platform/access/holder.ts';
import type { Sql } from '#server/platform/database/tables.ts';
import { invalidInput, Problem } from '#server/platform/http/problem.ts';
import { approvedForm } from '../forms/evaluate.ts';
import { integrityKeyOf } from '../forms/integrity.ts';
import { addConsent, readVersions, type ConsentRow } from './store.ts';

type Signer = Pick<Holder, 'cardId' | 'participantId' | 'studyId' | 'siteId' | 'today' | 'language'>;

/** The hash covers the form's own hash, the answers, the language, the signer and the time. */
export async function recordSignature(
  sql: Sql,
  { cardId, participantId, studyId, siteId, today, language }: Signer,
  given: ConsentSignature,
): Promise<ConsentRow> {
  const { consentId, consentVersionId, signerName, relationship = null } = given;
  const [version] = await readVersions(sql, studyId);
  if (!version?.formVersionId || version.consentVersionId !== consentVersionId)
    throw new Problem(409, 'ConsentVersionReplaced');
  const { definition, evaluate } = await approvedForm(sql, version.formVersionId);
  const misshapen = shapeFaults(definition, given.answers);
  if (misshapen.length > 0) throw invalidInput(misshapen);
  const { answers, faults } = evaluate(given.answers, { today, priorAnswers: {} });
  if (faults.length > 0) throw invalidInput(faults);
  const signed = { consentVersionId, language, signerName, signedAt: new Date().toISOString() };
  return addConsent(sql, {
    ...signed,
    id: consentId,
    cardId,
    participantId,
    studyId,
    siteId,
    method: 'electronic',
    consentedOn: today,
    answers: JSON.stringify(answers),
    representativeName: relationship && signerName,
    representativeRelationship: relationship,
    contentHash: integrityKeyOf({ ...signed, consentId, integrityKey: version.integrityKey, answers, relationship }),
  });
}
