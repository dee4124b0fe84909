import { sql as raw } from 'kysely';
import * as contract from '#contract/agreements.ts';
import { AGREEMENT_LINK_MINUTES, type Agreement } from '#domain/agreements/agreement.ts';
import { fileNameFault, tidyFileName } from '#domain/files/file-name.ts';
import { giveReason } from '#server/platform/audit/events.ts';
import { found, invalidInput, Problem } from '#server/platform/http/problem.ts';
import { route, type RequestScope, type Route, type UploadedFile } from '#server/platform/http/route.ts';
import { announcePerson } from '../boards/announce.ts';
import { auditedLink } from '../files/documents.ts';
import { requirePdf } from '../files/pdf.ts';
import { recordFile } from '../files/store.ts';
import { describeOrganisation } from '../organisation/settings.ts';
import { requireUnlocked } from '../participants/restriction.ts';
import { lockParticipants, requireOpenProfile } from '../participants/store.ts';
import { sealToken } from './link-token.ts';
import { readAgreements } from './store.ts';

async function lockAgreements(scope: RequestScope, participantId: string): Promise<Agreement[]> {
  requireUnlocked(found((await lockParticipants(scope, [participantId]))[0]));
  return readAgreements(scope.sql, participantId);
}

/** Someone added as restricted is locked at once, even to whoever added them, whose signed form is still on its way. */
async function lockForFirstForm(scope: RequestScope, participantId: string): Promise<Agreement[]> {
  const person = found((await lockParticipants(scope, [participantId]))[0]);
  const isJustAdded =
    person.redacted &&
    (
      await raw`select from participants where id = ${participantId} and version = 1 and created_by = current_actor()
        and created_at > now() - interval '1 hour'`.execute(scope.sql)
    ).rows.length > 0;
  if (!isJustAdded) requireUnlocked(person);
  return readAgreements(scope.sql, participantId);
}

const pick = (agreements: Agreement[], agreementId: string): Agreement =>
  found(agreements.find(({ id }) => id === agreementId));

async function keepForm(scope: RequestScope, participantId: string, file: UploadedFile): Promise<string> {
  requirePdf(file.bytes);
  const fault = fileNameFault(file.name);
  if (fault) throw new Problem(400, fault.code, fault.params);
  return (
    await recordFile(
      scope,
      { ...file, name: tidyFileName(file.name) },
      { contentType: 'application/pdf', participantId },
    )
  ).id;
}

export const agreementRoutes: Route[] = [
  route(contract.listAgreements, async (scope, { params: { participantId } }) => {
    await requireOpenProfile(scope, participantId);
    const agreements = await readAgreements(scope.sql, participantId);
    if (agreements.length > 0) scope.audit({ action: 'view', recordType: 'contact_agreements', participantId });
    return agreements;
  }),

  route(contract.uploadAgreement, async (scope, { params: { participantId }, body: { type }, file }) => {
    const agreements = await lockForFirstForm(scope, participantId);
    if (!type) throw invalidInput([{ field: 'type', code: 'AgreementTypeRequired' }]);
    if (agreements.some(({ fileId }) => fileId)) throw new Problem(409, 'AgreementExists');
    const fileId = await keepForm(scope, participantId, file);
    const { id } = await scope.sql
      .insertInto('contactAgreements')
      .values({ participantId, type, source: 'UPLOAD', fileId })
      .returning('id')
      .executeTakeFirstOrThrow();
    await announcePerson(scope, participantId);
    return pick(await readAgreements(scope.sql, participantId), id);
  }),

  route(contract.replaceAgreement, async (scope, { params: { participantId, agreementId }, body, file }) => {
    const before = pick(await lockAgreements(scope, participantId), agreementId);
    if (!before.fileId) throw new Problem(409, 'AgreementHasNoFile');
    if (body.type && body.type !== before.participantContactAgreementType)
      throw new Problem(409, 'AgreementTypeLocked');
    if (body.version !== undefined && body.version !== before.version) throw new Problem(409, 'AgreementChanged');
    const fileId = await keepForm(scope, participantId, file);
    await scope.sql
      .updateTable('contactAgreements')
      .set({ fileId, version: before.version + 1 })
      .where('id', '=', agreementId)
      .execute();
    return pick(await readAgreements(scope.sql, participantId), agreementId);
  }),

  route(contract.removeAgreement, async (scope, { params: { participantId, agreementId }, body: { reason } }) => {
    const { id } = pick(await lockAgreements(scope, participantId), agreementId);
    await giveReason(scope.sql, reason);
    await scope.sql
      .updateTable('contactAgreements')
      .set({ deletedAt: new Date().toISOString() })
      .where('id', '=', id)
      .execute();
    await announcePerson(scope, participantId);
    return null;
  }),

  route(contract.getAgreementFileLink, async (scope, { params: { participantId, agreementId }, query }) => {
    await requireOpenProfile(scope, participantId);
    const { fileId } = pick(await readAgreements(scope.sql, participantId), agreementId);
    if (!fileId) throw new Problem(409, 'AgreementHasNoFile');
    const file = await scope.sql.selectFrom('files').selectAll().where('id', '=', fileId).executeTakeFirstOrThrow();
    return auditedLink(scope, file, query.purpose, { recordType: 'contact_agreements', recordId: agreementId });
  }),

  route(contract.createAgreementLink, async (scope, { params: { participantId } }) => {
    const { sql, server, member } = scope;
    if ((await requireOpenProfile(scope, participantId)).deceased) throw new Problem(409, 'AgreementOfDeceased');
    const organisation = await sql
      .selectFrom('organisations')
      .selectAll()
      .where('id', '=', member.orgId)
      .executeTakeFirstOrThrow();
    const url = describeOrganisation(organisation, server.publicUrl).agreementToContactUrl;
    if (organisation.agreementLink !== 'own') return { url, expiresAt: null };
    const expiresAt = new Date(Date.now() + AGREEMENT_LINK_MINUTES * 60_000);
    scope.audit({ action: 'view', recordType: 'agreement_link', participantId });
    // After the #, a browser sends it to no server and so to no log.
    return {
      url: `${url}#${sealToken(server.secrets, member.orgId, participantId, expiresAt)}`,
      expiresAt: expiresAt.toISOString(),
    };
  }),
];
