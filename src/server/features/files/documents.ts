import type { LinkPurpose, SignedLink } from '#contract/files.ts';
import { fileNameFault, tidyFileName } from '#domain/files/file-name.ts';
import type { AuditEvent } from '#server/platform/audit/events.ts';
import { Problem } from '#server/platform/http/problem.ts';
import type { RequestScope, UploadedFile } from '#server/platform/http/route.ts';
import { documentTypeOf } from './document-type.ts';
import { requireHarmless } from './download.ts';
import { signedLink } from './signed-links.ts';
import { recordFile, type Facts, type FileRow } from './store.ts';

/** Checks the name and the content of an attachment, then records it. */
export async function recordDocument(
  scope: RequestScope,
  file: UploadedFile,
  facts: Omit<Facts, 'contentType'>,
): Promise<FileRow> {
  const fault = fileNameFault(file.name);
  if (fault) throw new Problem(400, fault.code, fault.params);
  const name = tidyFileName(file.name);
  const contentType = await documentTypeOf(name, file.bytes);
  return recordFile(scope, { ...file, name }, { ...facts, contentType });
}

/** Call once the caller is known to have access to the record that holds the file. */
export function auditedLink(
  scope: RequestScope,
  file: FileRow,
  purpose: LinkPurpose,
  record: Pick<AuditEvent, 'recordType' | 'recordId'>,
): SignedLink {
  requireHarmless(file);
  scope.audit({
    ...record,
    action: purpose === 'view' ? 'view' : 'export',
    participantId: file.participantId ?? undefined,
    studyId: file.studyId ?? undefined,
    siteId: file.siteId ?? undefined,
    details: { fileId: file.id },
  });
  return signedLink(scope.server, file.id);
}
