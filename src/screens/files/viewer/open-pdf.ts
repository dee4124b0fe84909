import { pdfjs } from 'react-pdf';
import { FailedCall } from '#domain/platform/failure.ts';

export type Pdf = Awaited<ReturnType<typeof pdfjs.getDocument>['promise']>;

/** Put there by `scripts/support/pdf-assets.ts`. */
const ASSETS = `${location.origin}${import.meta.env.BASE_URL}assets/pdfjs-${pdfjs.version}/`;
pdfjs.GlobalWorkerOptions.workerSrc = `${ASSETS}build/pdf.worker.min.mjs`;

export async function openPdf(content: Blob): Promise<{ pdf: Pdf; close: () => void }> {
  const task = pdfjs.getDocument({
    data: await content.arrayBuffer(),
    cMapUrl: `${ASSETS}cmaps/`,
    standardFontDataUrl: `${ASSETS}standard_fonts/`,
    wasmUrl: `${ASSETS}wasm/`,
    useWasm: false,
  });
  const close = (): void => void task.destroy();
  try {
    return { pdf: await task.promise, close };
  } catch (error) {
    close();
    const { name } = error as Error;
    if (name === 'PasswordException') throw new FailedCall({ status: 422, code: 'FileHasPassword' });
    throw new FailedCall({ status: 422, code: name === 'InvalidPDFException' ? 'FileDamaged' : 'FileNotViewable' });
  }
}
