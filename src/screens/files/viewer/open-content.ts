import { viewedAs } from '#domain/files/documents.ts';
import { FailedCall } from '#domain/platform/failure.ts';
import type { Pdf } from './open-pdf.ts';

export type Content = { close: () => void } & (
  | { kind: 'pdf'; pdf: Pdf }
  | { kind: 'image' | 'video'; address: string }
);

const startVideo = (src: string): Promise<unknown> =>
  new Promise((onloadedmetadata, onerror) => {
    Object.assign(document.createElement('video'), { onloadedmetadata, onerror, preload: 'metadata', src });
  });

/** Resolves only once the browser has shown that it can read the content. */
export async function openContent(blob: Blob, contentType: string): Promise<Content> {
  const kind = viewedAs(contentType) ?? 'image';
  if (kind === 'pdf') {
    const { openPdf } = await import('./open-pdf.ts');
    return { kind, ...(await openPdf(blob)) };
  }
  const address = URL.createObjectURL(blob);
  const close = (): void => URL.revokeObjectURL(address);
  try {
    await (kind === 'video' ? startVideo(address) : Object.assign(new Image(), { src: address }).decode());
    return { kind, address, close };
  } catch {
    close();
    throw new FailedCall({ status: 422, code: 'FileNotViewable' });
  }
}
