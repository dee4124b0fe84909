import { sql as raw } from 'kysely';
import * as contract from '#contract/portal.ts';
import { DCT_STATUS_OF } from '#domain/digital/invite.ts';
import { publicFaceSchema } from '#domain/organisation/public-face.ts';
import type { ParticipantScope } from '#server/platform/http/participant-scope.ts';
import { found } from '#server/platform/http/problem.ts';
import { route, type Route } from '#server/platform/http/route.ts';
import { announcePerson } from '../boards/announce.ts';
import { readReview } from '../digital/review.ts';
import { readConsentStatus, readInvite, saveInvite } from '../digital/store.ts';
import { enter, renewLink } from './enter.ts';

async function readMe({ sql, holder }: ParticipantScope): Promise<contract.Me> {
  const { cardId, timeZone, today, hasLeft } = holder;
  const invite = found(await readInvite(sql, cardId));
  const { rows } = await raw<Pick<contract.Me, 'firstName' | 'lastName' | 'studyName' | 'siteName'>>`
    select p.first_name, p.last_name, study.trial_name as study_name, s.name as site_name
    from enrolments e join participants p on p.id = e.participant_id join studies study on study.id = e.study_id join sites s on s.id = e.site_id
    where e.id = ${cardId}`.execute(sql);
  const organisation = await sql.selectFrom('organisations').selectAll().executeTakeFirstOrThrow();
  return {
    ...found(rows[0]),
    timeZone,
    today,
    hasLeft,
    language: invite.language,
    messagesStopped: invite.messagesStoppedAt !== null,
    organisation: publicFaceSchema.parse({ ...organisation, ...organisation.details }),
    dctStatus: DCT_STATUS_OF[invite.state],
    consentStatus: await readConsentStatus(sql, cardId),
    review: await readReview(sql, cardId),
  };
}

export const portalRoutes: Route[] = [
  route(contract.enterPortal, (platform, { body }) => enter(platform, body)),
  route(contract.renewPortalLink, (platform, { body }) => renewLink(platform, body.link)),
  route(contract.getPortalMe, readMe),

  route(contract.setPortalPreferences, async (scope, { body: { language, messagesStopped } }) => {
    const { id, participantId, messagesStoppedAt } = found(await readInvite(scope.sql, scope.holder.cardId));
    await saveInvite(scope.sql, id, {
      language,
      ...(messagesStopped !== undefined && {
        messagesStoppedAt: messagesStopped ? (messagesStoppedAt ?? new Date()) : null,
      }),
    });
    await announcePerson(scope, participantId);
    return readMe(scope);
  }),

  route(contract.leavePortal, async ({ sql, holder }) => {
    await sql.deleteFrom('participantSessions').where('tokenHash', '=', holder.tokenHash).execute();
    return null;
  }),
];
