import type { UseQueryOptions } from '@tanstack/react-query';
import * as contract from '#contract/agreements.ts';
import type { OutputOf } from '#contract/endpoint.ts';
import type { StoredFile } from '#contract/files.ts';
import { MAX_AGREEMENT_MEGABYTES, type Agreement } from '#domain/agreements/agreement.ts';
import type { AgreementType } from '#domain/agreements/contact-state.ts';
import { FailedCall } from '#domain/platform/failure.ts';
import { call } from './api-client.ts';
import { requireFileName, requireSize, whileScanning, type FetchLink, type Sending } from './files.ts';
import { refresh } from './query-client.ts';

const PDF_HEADER_WITHIN = 1024;
const refreshPerson = (): Promise<void> => refresh('agreements', 'participant', 'participants', 'boards', 'activity');

export function formOf({
  fileId,
  filename,
  fileSize,
  contentType,
  malwareScanResult,
}: Agreement): StoredFile | undefined {
  if (!fileId || !filename || !fileSize || !contentType || !malwareScanResult) return undefined;
  return { fileId, fileName: filename, size: fileSize, contentType, malwareScanResult };
}

export const agreementsQuery = (participantId: string): UseQueryOptions<Agreement[]> => ({
  queryKey: ['agreements', participantId],
  queryFn: ({ signal }) => call(contract.listAgreements, { params: { participantId }, signal }),
  staleTime: 0,
  refetchInterval: ({ state }) => whileScanning(state.data?.flatMap((agreement) => formOf(agreement) ?? [])),
});

export const agreementLinkQuery = (
  participantId: string,
): UseQueryOptions<OutputOf<typeof contract.createAgreementLink>> => ({
  queryKey: ['agreementLink', participantId],
  queryFn: ({ signal }) => call(contract.createAgreementLink, { params: { participantId }, signal }),
  gcTime: 0,
});

/** What can be told before sending. The name comes last, so that nobody mends one only to have the content refused. */
export async function checkAgreementFile(file: File): Promise<void> {
  if (file.size === 0) throw new FailedCall({ status: 400, code: 'UploadEmpty' });
  requireSize(file, MAX_AGREEMENT_MEGABYTES);
  const start = await file
    .slice(0, PDF_HEADER_WITHIN)
    .text()
    .catch(() => Promise.reject(new FailedCall({ status: 422, code: 'AgreementUnreadable' })));
  if (!start.includes('%PDF-')) throw new FailedCall({ status: 415, code: 'FileNotPdf' });
  requireFileName(file);
}

/** Even a cancelled upload may have landed, so the record is read again whatever happens. */
export async function storeAgreement(
  participantId: string,
  type: AgreementType | null,
  replaced: Agreement | undefined,
  sending: Sending,
): Promise<void> {
  const stored = replaced
    ? call(contract.replaceAgreement, {
        ...sending,
        params: { participantId, agreementId: replaced.id },
        body: { type, version: replaced.version },
      })
    : call(contract.uploadAgreement, { ...sending, params: { participantId }, body: { type } });
  await stored.finally(() => void refreshPerson());
}

export async function removeAgreement(participantId: string, agreementId: string, reason: string): Promise<void> {
  await call(contract.removeAgreement, { params: { participantId, agreementId }, body: { reason } }).finally(
    refreshPerson,
  );
}

export const agreementFileLink =
  (participantId: string, agreementId: string): FetchLink =>
  (purpose) =>
    call(contract.getAgreementFileLink, { params: { participantId, agreementId }, query: { purpose } });
