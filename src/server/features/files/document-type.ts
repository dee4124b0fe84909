import { DOCUMENT_ENDINGS, DOCUMENT_TYPES, endingOf } from '#domain/files/documents.ts';
import { decodeBytes } from '#domain/imports/decode-text.ts';
import { Problem } from '#server/platform/http/problem.ts';
import { isCutShort, isContainerCutShort } from './cut-short.ts';
import { isPdf, requirePdf } from './pdf.ts';

const SNIFFED_BYTES = 8192;
/** A terminal's colour codes and the odd NUL end up in real text files. */
const MAX_STRAY_CONTROLS = 8;
const MAX_CONTROL_SHARE = 0.02;
/** The names of streams inside an Office file of the older kind. A newer one that has a password is wrapped in one too. */
const OLD_OFFICE = { WordDocument: 'doc', Workbook: 'xls', Book: 'xls' };

function isText(bytes: Buffer): boolean {
  // Old exports pad with NUL or end with Ctrl+Z.
  const start = decodeBytes(bytes.subarray(0, SNIFFED_BYTES)).replace(/\p{Cc}+$/u, '');
  return (
    start !== '' &&
    (start.match(/[^\P{Cc}\t\r\n\f]/gu)?.length ?? 0) <= MAX_STRAY_CONTROLS + start.length * MAX_CONTROL_SHARE
  );
}

const typeWithEnding = (ending: string): string | undefined =>
  Object.keys(DOCUMENT_TYPES).find((type) => DOCUMENT_TYPES[type]?.[0] === ending);

function officeType(bytes: Buffer, ending: string): string | undefined {
  const holds = (stream: string): boolean => bytes.includes(`${stream}\0`, 0, 'utf16le');
  if (/^(doc|xls|ppt)x$/.test(ending) && holds('EncryptedPackage')) return typeWithEnding(ending);
  const fitting = Object.entries(OLD_OFFICE).flatMap(([stream, usual]) => (holds(stream) ? usual : []));
  // A workbook can be embedded in a document, and the reverse.
  return typeWithEnding(fitting.includes(ending) ? ending : (fitting[0] ?? ''));
}

export async function readType(bytes: Buffer, ending: string): Promise<string | undefined> {
  const textType = isText(bytes) ? (ending === 'csv' ? 'text/csv' : 'text/plain') : undefined;
  // Some formats are known by two letters alone, so a table that starts with "BMI" would pass for a bitmap.
  if (textType && /^(txt|csv)$/.test(ending) && !bytes.subarray(0, 5).equals(Buffer.from('%PDF-'))) return textType;
  const { fileTypeFromBuffer } = await import('file-type');
  const found = await fileTypeFromBuffer(bytes).catch(() => undefined);
  if (found?.ext === 'cfb') return officeType(bytes, ending);
  if (found) return found.mime;
  if (isPdf(bytes)) return 'application/pdf';
  return DOCUMENT_ENDINGS.includes(ending) ? textType : undefined;
}

/** Phones and browsers often save one kind of picture or video under another's ending, and every program opens it. */
function suits(ending: string, type: string): boolean {
  const family = /^(image|video)\//.exec(type)?.[0] ?? type;
  return Object.entries(DOCUMENT_TYPES).some(
    ([other, endings]) => other.startsWith(family) && endings.includes(ending),
  );
}

/** The type of a file that may be attached. Refuses one that is empty, damaged, of another type, or not what its name says. */
export async function documentTypeOf(name: string, bytes: Buffer): Promise<string> {
  if (bytes.length === 0) throw new Problem(400, 'UploadEmpty');
  const ending = endingOf(name);
  if (DOCUMENT_ENDINGS.includes(ending) && isContainerCutShort(bytes)) throw new Problem(400, 'FileDamaged');
  const type = await readType(bytes, ending);
  if (type === 'application/pdf') requirePdf(bytes);
  if (type && isCutShort(type, bytes)) throw new Problem(400, 'FileDamaged');
  return requireEnding(name, type);
}

export function requireEnding(name: string, type: string | undefined): string {
  const usual = type && DOCUMENT_TYPES[type]?.[0];
  if (!usual) throw new Problem(415, 'FileTypeNotSupported');
  const ending = endingOf(name);
  if (suits(ending, type)) return type;
  const stem = DOCUMENT_ENDINGS.includes(ending) ? name.slice(0, -ending.length - 1) : name;
  throw new Problem(415, 'FileEndingWrong', { actual: usual.toUpperCase(), cleaned: `${stem}.${usual}` });
}
