import * as contract from '#contract/files.ts';
import { MEDIA, MEGABYTE, type MediaKind } from '#domain/files/media.ts';
import { FailedCall } from '#domain/platform/failure.ts';
import { call, type CallInput } from './api-client.ts';

/** One try at sending a file. Every try of the same choice has the same key, so the server stores it once. */
export type Sending = Required<
  Pick<CallInput<typeof contract.uploadMedia>, 'file' | 'idempotencyKey' | 'signal' | 'onUploadProgress'>
>;

/** Refuses at once what the server would refuse only after a long upload. */
export function requireSize(file: File, megabytes: number): void {
  if (file.size > megabytes * MEGABYTE)
    throw new FailedCall({ status: 413, code: 'FileTooLarge', params: { megabytes } });
}

export async function uploadMedia(kind: MediaKind, sending: Sending): Promise<string> {
  requireSize(sending.file, MEDIA[kind].maxMegabytes);
  const { fileId, url } = await call(contract.uploadMedia, { ...sending, body: { kind } });
  if (kind === 'image') {
    // The server checks the first bytes and the last. Only a decoder knows whether those between make a picture.
    await Object.assign(new Image(), { src: url })
      .decode()
      .catch(() => Promise.reject(new FailedCall({ status: 422, code: 'FileDamaged' })));
  }
  return fileId;
}
