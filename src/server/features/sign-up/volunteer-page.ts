import { recruitmentChannel, type BoardNews } from '#contract/boards.ts';
import { destinationOf } from '#contract/channel.ts';
import { conductChannel } from '#contract/encounters.ts';
import * as contract from '#contract/public-sign-up.ts';
import type { StudySite } from '#domain/access/permissions.ts';
import { obstacleToRecruiting } from '#domain/studies/status.ts';
import type { Sql } from '#server/platform/database/tables.ts';
import { Problem } from '#server/platform/http/problem.ts';
import { route, type Route } from '#server/platform/http/route.ts';
import { recordWebAgreement } from '../agreements/store.ts';
import { insertLeads } from '../boards/assign.ts';
import { readBoardSetup } from '../boards/options.ts';
import { notifyOfArrivals } from '../notifications/raise.ts';
import { enterPublicStudy } from '../studies/public-routes.ts';
import { findObstacleToRecruiting } from '../studies/status.ts';
import { readStudy } from '../studies/store.ts';
import { addVisitor, requireInForce, statementIn } from './store.ts';

/** Someone who once asked not to be contacted arrives too, still marked so: lifting that is for staff to decide. */
async function addLead(sql: Sql, participantId: string, place: StudySite): Promise<BoardNews['cards']> {
  const { status, source } = await readBoardSetup(sql, place.studyId);
  const card = { cardId: crypto.randomUUID(), version: 1 };
  await insertLeads(sql, [
    {
      ...card,
      ...place,
      participantId,
      statusId: status[0]?.id,
      sourceId: source.find(({ kind }) => kind === 'website')?.id,
    },
  ]);
  return [card];
}

export const volunteerPageRoutes: Route[] = [
  route(contract.getVolunteerPage, ({ database }, { params: { studyId }, query }) =>
    database.transaction(async ({ sql }) => {
      const { face } = await enterPublicStudy(sql, studyId, contract.getVolunteerPage.name);
      const study = await readStudy(sql, studyId);
      const sites = await sql
        .selectFrom('studySites as ss')
        .innerJoin('sites', 'sites.id', 'ss.siteId')
        .select(['ss.siteId', 'sites.name', 'ss.state'])
        .where('ss.studyId', '=', studyId)
        .orderBy('sites.name')
        .execute();
      return {
        organisation: face,
        studyName: study.trialName,
        sites: sites.filter(({ state }) => !obstacleToRecruiting(study, state)),
        statement: await statementIn(sql, query.language),
      };
    }),
  ),

  route(contract.volunteer, async ({ database, live }, { params: { studyId }, body }) => {
    const { siteId, statementId } = body;
    const news: [channel: string, message: unknown][] = [];
    const { orgId, cards } = await database.transaction(async ({ sql }) => {
      const organisation = await enterPublicStudy(sql, studyId, contract.volunteer.name);
      if (await findObstacleToRecruiting(sql, { studyId, siteId })) throw new Problem(409, 'NotTakingVolunteers');
      if (statementId) await requireInForce(sql, statementId);
      const participantId = await addVisitor(sql, body, studyId);
      if (participantId && statementId) await recordWebAgreement(sql, { participantId, statementId });
      const added = participantId ? await addLead(sql, participantId, { studyId, siteId }) : [];
      const leads = added.map(({ cardId }) => ({ cardId, studyId, siteId }));
      await notifyOfArrivals({ sql, publish: (...message) => news.push(message) }, 'recruitment', leads);
      return { ...organisation, cards: added };
    });
    for (const channel of [recruitmentChannel, conductChannel])
      live.publish(destinationOf(channel, { orgId, studyId, siteId }), { cards });
    for (const message of news) live.publish(...message);
    return null;
  }),
];
