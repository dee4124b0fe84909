import { sql as raw } from 'kysely';
import * as contract from '#contract/consent.ts';
import { MAX_AFFECTED_SHOWN, MAX_CONSENT_VERSIONS } from '#domain/consent/consent.ts';
import { questionsOf } from '#domain/forms/elements.ts';
import { HAS_LEFT } from '#server/platform/access/holder.ts';
import type { Sql } from '#server/platform/database/tables.ts';
import { found, invalidInput, Problem } from '#server/platform/http/problem.ts';
import { route, type RequestScope, type Route } from '#server/platform/http/route.ts';
import { announceStudy } from '../boards/announce.ts';
import { isOnMyBoards } from '../boards/visibility.ts';
import { followConsent, requireDigital } from '../digital/store.ts';
import { approvedForm } from '../forms/evaluate.ts';
import { findForms, usableVersionId } from '../forms/store.ts';
import { messageParticipant } from '../messages/send.ts';
import { isLocked } from '../participants/restriction.ts';
import { todayFor } from '../participants/store.ts';
import { lockChangeableStudy, writeStudy } from '../studies/store.ts';
import { readPolicy, readVersions } from './store.ts';

const MAX_LISTED_FORMS = 1000;

async function readConsentForms(sql: Sql, studyId: string): Promise<contract.StudyConsent['forms']> {
  const { content } = await findForms(sql, { studyId, isUsable: true, sort: 'name', page: 0, size: MAX_LISTED_FORMS });
  return content.filter(({ formType }) => formType === 'CONSENT');
}

async function readStudyConsent(sql: Sql, studyId: string): Promise<contract.StudyConsent> {
  const { rows } = await raw<{ id: string; signatures: number }>`
    select v.id, (select count(*) from consents where consent_version_id = v.id and state <> 'voided') as signatures
    from consent_versions v where v.study_id = ${studyId}`.execute(sql);
  return {
    ...(await readPolicy(sql, studyId)),
    forms: await readConsentForms(sql, studyId),
    versions: (await readVersions(sql, studyId)).map((version) => ({
      ...version,
      signatures: rows.find(({ id }) => id === version.consentVersionId)?.signatures ?? 0,
    })),
  };
}

async function formVersionToSign(sql: Sql, studyId: string, formId: string): Promise<string> {
  await requireDigital(sql, studyId);
  const isOffered = (await readConsentForms(sql, studyId)).some((form) => form.formId === formId);
  const formVersionId = isOffered && (await usableVersionId(sql, formId));
  if (!formVersionId) throw invalidInput([{ field: 'formId', code: 'NotAConsentForm' }]);
  if (questionsOf((await approvedForm(sql, formVersionId)).definition).some(({ type }) => type === 'file'))
    throw invalidInput([{ field: 'formId', code: 'ConsentFormAsksForFile' }]);
  return formVersionId;
}

async function askForReconsent(scope: RequestScope, studyId: string): Promise<void> {
  const invites = await scope.sql
    .selectFrom('dctInvites')
    .select(['id', 'cardId'])
    .where('studyId', '=', studyId)
    .where('state', '=', 'consented')
    .execute();
  for (const { id, cardId } of invites) {
    await followConsent(scope.sql, cardId);
    await messageParticipant(scope, { inviteId: id, kind: 'reconsent' });
  }
}

export const consentVersionRoutes: Route[] = [
  route(contract.getStudyConsent, ({ sql }, { params }) => readStudyConsent(sql, params.studyId)),

  route(contract.setConsentRequired, async (scope, { params: { studyId }, body: { isRequired } }) => {
    const study = await lockChangeableStudy(scope.sql, studyId);
    if (study.dctStudyEnabled && !isRequired) throw new Problem(409, 'DigitalStudyRequiresConsent');
    if (study.studyConsent !== isRequired) await writeStudy(scope.sql, study, { requiresConsent: isRequired });
    await announceStudy(scope, studyId);
    return readStudyConsent(scope.sql, studyId);
  }),

  route(contract.addConsentVersion, async (scope, { params: { studyId }, body: { formId, ...version } }) => {
    const { sql } = scope;
    await lockChangeableStudy(sql, studyId);
    const earlier = await readVersions(sql, studyId);
    const [latest, today] = [earlier[0], todayFor(scope.member)];
    if (earlier.length >= MAX_CONSENT_VERSIONS) throw new Problem(422, 'TooManyItems', { max: MAX_CONSENT_VERSIONS });
    if (earlier.some(({ label }) => label.toLowerCase() === version.label.toLowerCase()))
      throw invalidInput([{ field: 'label', code: 'ConsentVersionExists' }]);
    if (version.versionDate > today)
      throw invalidInput([{ field: 'versionDate', code: 'ConsentDateInFuture', params: { today } }]);
    if (latest && version.versionDate < latest.versionDate)
      throw invalidInput([
        {
          field: 'versionDate',
          code: 'ConsentBeforeVersion',
          params: { label: latest.label, date: latest.versionDate },
        },
      ]);
    const needsReconsent = version.needsReconsent && latest !== undefined;
    const formVersionId = formId ? await formVersionToSign(sql, studyId, formId) : null;
    await sql
      .insertInto('consentVersions')
      .values({ ...version, studyId, formVersionId, needsReconsent, number: earlier.length + 1 })
      .execute();
    if (needsReconsent) await askForReconsent(scope, studyId);
    await announceStudy(scope, studyId);
    return found((await readVersions(sql, studyId))[0]);
  }),

  route(contract.listReconsentAffected, async ({ sql, member, audit }, { params: { studyId } }) => {
    await readPolicy(sql, studyId);
    const { rows } = await raw<contract.Affected['people'][number] & { total: number; participantId: string }>`
      select count(*) over () as total, e.participant_id, e.subject_id, s.name as site_name,
        case when ${isOnMyBoards(member, 'e')} and not ${isLocked(member)} then p.first_name || ' ' || p.last_name end as name,
        (select v.label from consents c join consent_versions v on v.id = c.consent_version_id where c.card_id = e.id and c.state = 'given'
          order by c.consented_on desc, c.created_at desc limit 1) as version_label
      from enrolments e join participants p on p.id = e.participant_id join sites s on s.id = e.site_id
      where e.id in (select card_id from consents where study_id = ${studyId}) and consent_status(e.id) <> 'withdrawn'
        and not ${HAS_LEFT} and not p.deceased and p.deleted_at is null
      order by s.name, e.subject_id, e.id limit ${MAX_AFFECTED_SHOWN}`.execute(sql);
    const seenParticipantIds = rows.flatMap(({ name, participantId }) => (name ? [participantId] : []));
    audit({ action: 'list', recordType: 'consents', studyId, seenParticipantIds });
    return { total: rows[0]?.total ?? 0, people: rows };
  }),
];
