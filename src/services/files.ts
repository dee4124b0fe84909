import * as contract from '#contract/files.ts';
import { fileNameFault } from '#domain/files/file-name.ts';
import { MEDIA, MEGABYTE, type MediaKind } from '#domain/files/media.ts';
import { FailedCall } from '#domain/platform/failure.ts';
import { call, fetchContent, type CallInput } from './api-client.ts';
import { saveFile } from './save-file.ts';

/** One try at sending a file. Every try of the same choice has the same key, so the server stores it once. */
export type Sending = Required<
  Pick<CallInput<typeof contract.uploadMedia>, 'file' | 'idempotencyKey' | 'signal' | 'onUploadProgress'>
>;

/** Refuses at once what the server would refuse only after a long upload. */
export function requireSize(file: File, megabytes: number): void {
  if (file.size > megabytes * MEGABYTE)
    throw new FailedCall({ status: 413, code: 'FileTooLarge', params: { megabytes } });
}

export function requireFileName({ name }: File): void {
  const fault = fileNameFault(name);
  if (fault) throw new FailedCall({ status: 400, ...fault });
}

/** Asks the server for a signed link, which checks access and records the view or the download. */
export type FetchLink = (purpose: contract.LinkPurpose) => Promise<contract.SignedLink>;

export async function readLinkedFile({ url }: contract.SignedLink, signal?: AbortSignal): Promise<Blob> {
  const { pathname, searchParams } = new URL(url);
  return fetchContent(contract.getSignedFile, {
    params: { fileId: pathname.slice(pathname.lastIndexOf('/') + 1) },
    query: { expires: Number(searchParams.get('expires')), signature: searchParams.get('signature') ?? '' },
    signal,
  });
}

export const saveLinkedFile = async (name: string, fetchLink: FetchLink): Promise<void> =>
  saveFile(name, await readLinkedFile(await fetchLink('download')));

const RECHECK_SCAN_MS = 3000;

/** For a list's `refetchInterval`. */
export const whileScanning = (files: readonly contract.StoredFile[] = []): number | false =>
  files.some(({ malwareScanResult }) => malwareScanResult === 'Scanning') && RECHECK_SCAN_MS;

export async function uploadMedia(kind: MediaKind, sending: Sending): Promise<string> {
  requireSize(sending.file, MEDIA[kind].maxMegabytes);
  const { fileId, url } = await call(contract.uploadMedia, { ...sending, body: { kind } });
  if (kind === 'image') {
    // Waits for the scan, and learns of malware, which a broken picture would not tell.
    await fetchContent(contract.getMedia, { params: { fileId }, signal: sending.signal });
    // The server checks the first bytes and the last. Only a decoder knows whether those between make a picture.
    await Object.assign(new Image(), { src: url })
      .decode()
      .catch(() => Promise.reject(new FailedCall({ status: 422, code: 'FileDamaged' })));
  }
  return fileId;
}
