import { sql as raw } from 'kysely';
import type { Agreement } from '#domain/agreements/agreement.ts';
import { ANY_STUDY } from '#domain/agreements/contact-state.ts';
import type { Sql } from '#server/platform/database/tables.ts';

export async function readAgreements(sql: Sql, participantId: string): Promise<Agreement[]> {
  const { rows } = await raw<Agreement>`
    select a.id, a.version, a.source, a.type as participant_contact_agreement_type, a.file_id, f.name as filename,
      f.size as file_size, f.content_type, f.malware_scan_result, coalesce(f.created_at, a.created_at) as date_added,
      (select json_build_object('statementVersion', statement_version, 'language', language, 'text', text)
        from consent_statements where id = a.statement_id) as statement
    from contact_agreements a left join files f on f.id = a.file_id
    where a.participant_id = ${participantId} and a.deleted_at is null order by a.created_at desc`.execute(sql);
  return rows;
}

/** A second use of the same link adds nothing. */
export async function recordWebAgreement(
  sql: Sql,
  agreement: { participantId: string; statementId: string; linkId?: string },
): Promise<void> {
  await sql
    .insertInto('contactAgreements')
    .values({ ...agreement, type: ANY_STUDY, source: 'WEB' })
    .onConflict((conflict) => conflict.column('linkId').doNothing())
    .execute();
}
