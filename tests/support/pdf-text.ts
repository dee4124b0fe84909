import { getDocument } from 'pdfjs-dist/legacy/build/pdf.mjs';

// The reader needs this, and Node 20 lacks it.
(Promise as any).withResolvers ??= () => {
  const parts: any = {};
  parts.promise = new Promise((resolve, reject) => Object.assign(parts, { resolve, reject }));
  return parts;
};

/** As a reader extracts it, on one line. */
export async function pdfText(bytes: ArrayBuffer | Uint8Array) {
  const pdf = await getDocument({ data: new Uint8Array(bytes), verbosity: 0 }).promise;
  const parts: string[] = [];
  for (let page = 1; page <= pdf.numPages; page++)
    parts.push(...(await (await pdf.getPage(page)).getTextContent()).items.map((item: any) => item.str));
  return parts.join(' ').replace(/\s+/g, ' ');
}
