import * as contract from '#contract/public-sign-up.ts';
import type { PublicFace } from '#domain/organisation/public-face.ts';
import { actAsOrganisation } from '#server/platform/access/member.ts';
import { auditStatement } from '#server/platform/audit/events.ts';
import type { Sql } from '#server/platform/database/tables.ts';
import { found, Problem } from '#server/platform/http/problem.ts';
import { route, type Route } from '#server/platform/http/route.ts';
import { openToken } from '../agreements/link-token.ts';
import { recordWebAgreement } from '../agreements/store.ts';
import { findByCustomUrl } from '../organisation/public-face.ts';
import { addVisitor, requireInForce, statementIn } from './store.ts';

/** The page exists only while the organisation has chosen it as its agreement link. */
async function enter(sql: Sql, customUrl: string, operation: string): Promise<{ orgId: string; face: PublicFace }> {
  const organisation = found(await findByCustomUrl(sql, customUrl));
  await actAsOrganisation(sql, organisation.orgId, operation);
  found(
    await sql
      .selectFrom('organisations')
      .select('id')
      .where('id', '=', organisation.orgId)
      .where('agreementLink', '=', 'own')
      .executeTakeFirst(),
  );
  return organisation;
}

async function lockHolder(
  sql: Sql,
  participantId: string,
): Promise<{ id: string; firstName: string; restrictedProfile: boolean }> {
  const person = await sql
    .selectFrom('participants')
    .select(['id', 'firstName', 'restrictedProfile'])
    .where('id', '=', participantId)
    .where('deletedAt', 'is', null)
    .where('deceased', '=', false)
    .forUpdate()
    .executeTakeFirst();
  if (!person) throw new Problem(410, 'AgreementLinkExpired');
  return person;
}

export const agreementPageRoutes: Route[] = [
  route(contract.getAgreementPage, ({ database }, { params, query }) =>
    database.transaction(async ({ sql }) => {
      const { face } = await enter(sql, params.customUrl, contract.getAgreementPage.name);
      const sites = await sql
        .selectFrom('sites')
        .select(['id as siteId', 'name'])
        .where('deletedAt', 'is', null)
        .orderBy('name')
        .execute();
      return { organisation: face, sites, statement: await statementIn(sql, query.language) };
    }),
  ),

  route(contract.agreeAsVisitor, ({ database }, { params, body }) =>
    database.transaction(async ({ sql }) => {
      await enter(sql, params.customUrl, contract.agreeAsVisitor.name);
      await requireInForce(sql, body.statementId);
      const participantId = await addVisitor(sql, body);
      if (participantId) await recordWebAgreement(sql, { participantId, statementId: body.statementId });
      return null;
    }),
  ),

  route(contract.openAgreementLink, ({ database, secrets }, { params, body }) =>
    database.transaction(async ({ sql, beforeCommit }) => {
      const { orgId } = await enter(sql, params.customUrl, contract.openAgreementLink.name);
      const { participantId, linkId } = openToken(secrets, orgId, body.token);
      const person = await lockHolder(sql, participantId);
      if (await sql.selectFrom('contactAgreements').select('id').where('linkId', '=', linkId).executeTakeFirst())
        throw new Problem(410, 'AgreementLinkUsed');
      beforeCommit(auditStatement({ action: 'view', recordType: 'agreement_link', participantId: person.id }));
      return { firstName: person.restrictedProfile ? null : person.firstName };
    }),
  ),

  route(contract.agreeByLink, ({ database, secrets }, { params, body: { token, statementId } }) =>
    database.transaction(async ({ sql }) => {
      const { orgId } = await enter(sql, params.customUrl, contract.agreeByLink.name);
      const link = openToken(secrets, orgId, token);
      await lockHolder(sql, link.participantId);
      await requireInForce(sql, statementId);
      await recordWebAgreement(sql, { ...link, statementId });
      return null;
    }),
  ),
];
