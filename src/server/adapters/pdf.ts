import { createRequire } from 'node:module';
import { buffer } from 'node:stream/consumers';

export type Pdf = PDFKit.PDFDocument;

/** Embedded, since a PDF's built-in fonts lack most accents. DejaVu covers Latin, Greek and Cyrillic. */
const FONTS = { regular: 'DejaVuSans', bold: 'DejaVuSans-Bold', mono: 'DejaVuSansMono' };

/** `draw` may use the fonts `regular`, `bold` and `mono`. With the same options and drawing, the bytes are the same. */
export async function writePdf(options: PDFKit.PDFDocumentOptions, draw: (pdf: Pdf) => void): Promise<Buffer> {
  // Loaded on first use: it would add to every start.
  const { default: PdfDocument } = await import('pdfkit');
  const pdf = new PdfDocument({ size: 'LETTER', bufferPages: true, displayTitle: true, ...options });
  const { resolve } = createRequire(import.meta.url);
  for (const [name, file] of Object.entries(FONTS)) pdf.registerFont(name, resolve(`dejavu-fonts-ttf/ttf/${file}.ttf`));
  draw(pdf.font('regular'));
  pdf.end();
  return buffer(pdf);
}
