import * as contract from '#contract/attachments.ts';
import { allows } from '#domain/access/permissions.ts';
import { MAY_EDIT_PARTICIPANT_FILES } from '#domain/files/rights.ts';
import { route, type Route } from '#server/platform/http/route.ts';
import { auditedLink } from '../files/documents.ts';
import { holdOpenProfile, requireOpenProfile } from '../participants/store.ts';
import { addAttachment, addVersion, findVersion, hideAttachment, listAttachments } from './store.ts';

const recordType = 'attachments';

export const attachmentRoutes: Route[] = [
  route(contract.listParticipantAttachments, async (scope, { params: { participantId }, query }) => {
    await requireOpenProfile(scope, participantId);
    const mayEdit = allows(scope.member.grants, MAY_EDIT_PARTICIPANT_FILES);
    const page = await listAttachments(scope.sql, { participantId }, query, mayEdit);
    if (page.content.length > 0) scope.audit({ action: 'list', recordType, participantId });
    return page;
  }),

  route(contract.addParticipantAttachment, async (scope, { params: { participantId }, file }) => {
    await holdOpenProfile(scope, participantId);
    return addAttachment(scope, { participantId }, file);
  }),

  route(
    contract.updateParticipantAttachment,
    async (scope, { params: { participantId, attachmentId }, body, file }) => {
      await holdOpenProfile(scope, participantId);
      return addVersion(scope, { participantId }, { attachmentId, ...body }, file);
    },
  ),

  route(contract.deleteParticipantAttachment, async (scope, { params: { participantId, attachmentId } }) => {
    await requireOpenProfile(scope, participantId);
    await hideAttachment(scope.sql, { participantId }, attachmentId);
    return null;
  }),

  route(contract.getParticipantAttachmentLink, async (scope, { params: { participantId, attachmentId }, query }) => {
    await requireOpenProfile(scope, participantId);
    const file = await findVersion(scope.sql, { participantId }, attachmentId, query.version);
    return auditedLink(scope, file, query.purpose, { recordType, recordId: attachmentId });
  }),
];
