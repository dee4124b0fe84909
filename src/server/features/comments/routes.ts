import { sql as raw, type RawBuilder } from 'kysely';
import * as contract from '#contract/comments.ts';
import { allows, atStudySite, inOrganisation, type StudySite } from '#domain/access/permissions.ts';
import { rulesToComment } from '#domain/comments/comment.ts';
import { requirePermission, type Member } from '#server/platform/access/member.ts';
import { found, invalidInput, Problem } from '#server/platform/http/problem.ts';
import { route, type RequestScope, type Route } from '#server/platform/http/route.ts';
import { announcePerson } from '../boards/announce.ts';
import { isOnMyBoards, requireOnMyBoards } from '../boards/visibility.ts';
import { auditedLink } from '../files/documents.ts';
import { holdOpenProfile, requireOpenProfile } from '../participants/store.ts';
import { maySeeStudySite } from '../participants/visibility.ts';
import { addComment, readComments, type Subject } from './store.ts';

const recordType = 'comments';

/** True of a row of `comments c` that is shown on the participant's record. */
const isOnRecord = (member: Member): RawBuilder<boolean> =>
  raw<boolean>`(c.card_id is null or ${maySeeStudySite(member, 'c')})`;

async function findOpenCard(
  scope: RequestScope,
  address: StudySite & ({ id: string } | { participantId: string }),
): Promise<Required<Subject>> {
  const card = found(
    await scope.sql
      .selectFrom('enrolments')
      .select(['id as cardId', 'participantId', 'studyId', 'siteId'])
      .where((where) => where.and(address))
      .executeTakeFirst(),
  );
  await requireOpenProfile(scope, card.participantId);
  return card;
}

async function findCardToCommentOn(...[scope, address]: Parameters<typeof findOpenCard>): Promise<Subject> {
  for (const rule of rulesToComment('studySite')) requirePermission(scope.member, rule, address);
  await holdOpenProfile(scope, (await findOpenCard(scope, address)).participantId);
  // An undone merge may just have moved the card.
  const card = await findOpenCard(scope, address);
  if (!allows(scope.member.grants, atStudySite('SCREENING:CONTRIBUTE', 'PARTICIPANTS:CONTRIBUTE'), card))
    await requireOnMyBoards(scope, card);
  const { archived } = await scope.sql
    .selectFrom('studies')
    .select('archived')
    .where('id', '=', card.studyId)
    .executeTakeFirstOrThrow();
  if (archived) throw new Problem(409, 'StudyArchived');
  await announcePerson(scope, card.participantId);
  return card;
}

export const commentRoutes: Route[] = [
  route(contract.listParticipantComments, async (scope, { params: { participantId }, query }) => {
    await requireOpenProfile(scope, participantId);
    const page = await readComments(
      scope,
      raw`c.participant_id = ${participantId} and ${isOnRecord(scope.member)}`,
      query,
    );
    if (page.content.length > 0) scope.audit({ action: 'view', recordType, participantId });
    return page;
  }),

  route(
    contract.addParticipantComment,
    async (scope, { params: { participantId }, body: { commentText, studyId, siteId }, file }) => {
      if (studyId && siteId)
        return addComment(
          scope,
          await findCardToCommentOn(scope, { participantId, studyId, siteId }),
          commentText,
          file,
        );
      if (studyId || siteId) throw invalidInput([{ field: studyId ? 'siteId' : 'studyId', code: 'Required' }]);
      for (const rule of rulesToComment('organisation')) requirePermission(scope.member, rule);
      await holdOpenProfile(scope, participantId);
      return addComment(scope, { participantId }, commentText, file);
    },
  ),

  route(contract.listCardComments, async (scope, { params: { studyId, siteId, cardId }, query }) => {
    await requireOnMyBoards(scope, { studyId, siteId, cardId });
    const { participantId } = await findOpenCard(scope, { studyId, siteId, id: cardId });
    const page = await readComments(scope, raw`c.participant_id = ${participantId} and c.card_id = ${cardId}`, query);
    if (page.content.length > 0) scope.audit({ action: 'view', recordType, participantId, studyId, siteId });
    return page;
  }),

  route(contract.addCardComment, async (scope, { params: { studyId, siteId, cardId }, body, file }) =>
    addComment(scope, await findCardToCommentOn(scope, { studyId, siteId, id: cardId }), body.commentText, file),
  ),

  route(contract.getCommentFileLink, async (scope, { params: { participantId, commentId }, query }) => {
    const { sql, member } = scope;
    await requireOpenProfile(scope, participantId);
    const file = found(
      await sql
        .selectFrom('comments as c')
        .innerJoin('files as f', 'f.id', 'c.fileId')
        .selectAll('f')
        .select(isOnRecord(member).as('isOnRecord'))
        .select(isOnMyBoards(member, 'c').as('isOnBoard'))
        .where('c.id', '=', commentId)
        .where('c.participantId', '=', participantId)
        .executeTakeFirst(),
    );
    const mayRead = file.isOnBoard || (file.isOnRecord && allows(member.grants, inOrganisation('PARTICIPANTS:VIEW')));
    return auditedLink(scope, found(mayRead ? file : undefined), query.purpose, { recordType, recordId: commentId });
  }),
];
