import { sql as raw, type Insertable, type Updateable } from 'kysely';
import {
  MAX_CONSENTS_PER_CARD,
  type Consent,
  type ConsentEvent,
  type ConsentVersion,
} from '#domain/consent/consent.ts';
import type { StudySite } from '#domain/access/permissions.ts';
import type { Fault } from '#domain/platform/faults.ts';
import { consentLifecycle } from '#machines/lifecycles/consent.ts';
import type { Sql, Tables } from '#server/platform/database/tables.ts';
import { found, Problem } from '#server/platform/http/problem.ts';
import { advance, CREATION, recordTransitions } from '#server/platform/lifecycle.ts';
import { userName } from '../submissions/assignments.ts';

export type ConsentRow = Consent & Pick<Tables['consents'], 'cardId' | 'participantId' | 'studyId' | 'siteId'>;

export async function readPolicy(sql: Sql, studyId: string): Promise<{ isRequired: boolean; isDigital: boolean }> {
  return found(
    await sql
      .selectFrom('studies')
      .select(['requiresConsent as isRequired', 'dctStudyEnabled as isDigital'])
      .where('id', '=', studyId)
      .where('deletedAt', 'is', null)
      .executeTakeFirst(),
  );
}

/** With the deactivated, since a consent may be recorded after its taker has left. */
export async function readSiteStaff(
  sql: Sql,
  { studyId, siteId }: StudySite,
): Promise<{ userId: string; name: string }[]> {
  const { rows } = await raw<{ userId: string; name: string }>`
    select distinct s.user_id, ${userName('s.user_id')} as name from study_site_staff s
    where s.study_id = ${studyId} and s.site_id = ${siteId} order by name`.execute(sql);
  return rows;
}

/** Newest first. */
export async function readVersions(
  sql: Sql,
  studyId: string,
): Promise<(ConsentVersion & { integrityKey: string | null })[]> {
  const { rows } = await raw<ConsentVersion & { integrityKey: string | null }>`
    select v.id as consent_version_id, v.number, v.label, v.version_date, v.needs_reconsent, v.summary, v.created_at,
      v.form_version_id, fv.form_id, fv.integrity_key, f.name as form_name, ${userName('v.created_by')} as added_by
    from consent_versions v left join form_versions fv on fv.id = v.form_version_id left join forms f on f.id = fv.form_id
    where v.study_id = ${studyId} order by v.number desc`.execute(sql);
  return rows;
}

/** In the order of `consent_status`: the first that is given or withdrawn decides. */
export async function readConsents(sql: Sql, cardId: string): Promise<ConsentRow[]> {
  const { rows } = await raw<ConsentRow>`
    select c.id as consent_id, c.version, c.card_id, c.participant_id, c.study_id, c.site_id, c.consent_version_id, v.label as version_label,
      c.method, c.state, c.consented_on, c.representative_name, c.representative_relationship, c.signer_name, c.signed_at,
      c.content_hash, c.withdrawn_on, c.withdrawal_reason, c.void_reason,
      coalesce(s.signer_name, ${userName('c.obtained_by')}) as obtained_by_name, s.signed_at as attested_at,
      (select json_build_object('fileId', id, 'fileName', name, 'size', size, 'contentType', content_type, 'malwareScanResult', malware_scan_result)
        from files where id = c.file_id) as copy
    from consents c join consent_versions v on v.id = c.consent_version_id left join signatures s on s.id = c.signature_id
    where c.card_id = ${cardId} order by coalesce(c.withdrawn_on, c.consented_on) desc, c.created_at desc`.execute(sql);
  return rows;
}

export const readConsent = async (sql: Sql, cardId: string, consentId: string): Promise<ConsentRow> =>
  found((await readConsents(sql, cardId)).find((consent) => consent.consentId === consentId));

/** The card must be locked. The record starts as Signed. */
export async function addConsent(sql: Sql, values: Omit<Insertable<Tables['consents']>, 'state'>): Promise<ConsentRow> {
  const { cardId, studyId, siteId } = values;
  if ((await readConsents(sql, cardId)).length >= MAX_CONSENTS_PER_CARD)
    throw new Problem(422, 'TooManyItems', { max: MAX_CONSENTS_PER_CARD });
  const added = await sql
    .insertInto('consents')
    .values({ ...values, state: 'signed' })
    .onConflict((on) => on.doNothing())
    .returning('id')
    .executeTakeFirst();
  if (!added) throw new Problem(409, 'Conflict');
  await recordTransitions(sql, consentLifecycle, [{ ...CREATION, recordId: added.id, studyId, siteId, to: 'signed' }]);
  return readConsent(sql, cardId, added.id);
}

const REFUSALS: Record<ConsentEvent, Fault['code']> = {
  confirm: 'ConsentNotSigned',
  withdraw: 'NoConsentInForce',
  void: 'ConsentCannotBeSetAside',
  correct: 'NothingToCorrect',
};

export async function stepConsent(
  sql: Sql,
  { consentId, studyId, siteId, state: from }: ConsentRow,
  event: ConsentEvent,
  changes: Updateable<Tables['consents']> = {},
): Promise<void> {
  const state = await advance(sql, consentLifecycle, {
    recordId: consentId,
    studyId,
    siteId,
    from,
    facts: {},
    event: { type: event },
    explainRefusal: () => ({ code: REFUSALS[event] }),
  });
  await sql
    .updateTable('consents')
    .set({ ...changes, state, version: raw`version + 1` })
    .where('id', '=', consentId)
    .execute();
}
