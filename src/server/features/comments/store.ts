import { sql as raw, type RawBuilder } from 'kysely';
import type { Comment } from '#contract/comments.ts';
import type { StoredFile } from '#contract/files.ts';
import { allows, type StudySite } from '#domain/access/permissions.ts';
import { MAY_CHANGE_CARDS } from '#domain/boards/enrolment.ts';
import { MAY_EDIT_PARTICIPANT_FILES } from '#domain/files/rights.ts';
import type { Page, Paging } from '#domain/platform/paging.ts';
import type { Scope } from '#server/platform/access/member.ts';
import { found } from '#server/platform/http/problem.ts';
import type { RequestScope, UploadedFile } from '#server/platform/http/route.ts';
import { recordDocument } from '../files/documents.ts';

export type Subject = { participantId: string } & Partial<StudySite & { cardId: string }>;
type Row = Omit<Comment, 'attachments'> & Partial<StudySite> & { file: StoredFile | null };

function toComment({ member: { grants, orgId } }: Scope, { file, ...comment }: Row): Comment {
  const mayEdit = allows(grants, comment.cardId ? MAY_CHANGE_CARDS : MAY_EDIT_PARTICIPANT_FILES, comment);
  const url = `/org/${orgId}/participant/${comment.participantId}/comment/${comment.commentId}/attachment`;
  const isShown = file && (mayEdit || file.malwareScanResult !== 'Malicious');
  return { ...comment, attachments: isShown ? [{ ...file, filename: file.fileName, url }] : [] };
}

/** `which` is a condition on `comments c`. The caller has checked that the person's profile is open. */
export async function readComments(
  scope: Scope,
  which: RawBuilder<unknown>,
  { page, size }: Paging,
): Promise<Page<Comment>> {
  const { rows } = await raw<Row>`
    select c.id as comment_id, c.participant_id, c.comment_text, c.created_at, c.card_id, c.study_id, c.site_id,
      (select first_name || ' ' || last_name from participants where id = c.participant_id) as participant_name,
      (select first_name || ' ' || last_name from users where id = c.created_by) as author_name,
      (select trial_name from studies where id = c.study_id) as study_name,
      (select json_build_object('fileId', id, 'fileName', name, 'contentType', content_type, 'size', size, 'malwareScanResult', malware_scan_result)
        from files where id = c.file_id) as file
    from comments c where ${which} order by c.created_at desc, c.id limit ${size} offset ${page * size}`.execute(
    scope.sql,
  );
  const counted = await raw<{ total: number }>`select count(*) as total from comments c where ${which}`.execute(
    scope.sql,
  );
  return { content: rows.map((row) => toComment(scope, row)), totalElements: counted.rows[0]?.total ?? 0, size };
}

export async function addComment(
  scope: RequestScope,
  { cardId, ...place }: Subject,
  html: string,
  file: UploadedFile | undefined,
): Promise<Comment> {
  // Loaded here, so that a command does not wait for the HTML parser.
  const { sanitiseComment } = await import('./sanitise.ts');
  const commentText = sanitiseComment(html);
  const stored = file && (await recordDocument(scope, file, place));
  const { id } = await scope.sql
    .insertInto('comments')
    .values({ ...place, cardId, commentText, fileId: stored?.id })
    .returning('id')
    .executeTakeFirstOrThrow();
  return found((await readComments(scope, raw`c.id = ${id}`, { page: 0, size: 1 })).content[0]);
}
