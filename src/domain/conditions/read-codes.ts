import { decodeBytes, type Read } from '../imports/decode-text.ts';

const MAX_CODES = 200_000;
/** Room for blank lines between the codes, and a spreadsheet's empty rows below them. */
const MAX_LINES = 1_100_000;
const MAX_LINE_LENGTH = 2000;
const MAX_NAME_LENGTH = 500;
const LONG_NAME_COLUMN = 77;
const CODE = String.raw`([A-Z][\dA-Z]{2})\.?([\dA-Z]{0,4})`;
/** Order number, code, whether it is billable, a short name in 60 columns, and the long name. */
const ORDER_LINE = new RegExp(String.raw`^\d{5,6} ${CODE} +[01] (\S.*)$`);
/** The official file parts the two with spaces. A spreadsheet's copy has a tab, a comma or a semicolon. */
const CODE_LINE = new RegExp(String.raw`^"?${CODE}"?\s*[\s,;]\s*(\S.*)$`);

function readLine(line: string): [code: string, name: string] | undefined {
  if (line.length > MAX_LINE_LENGTH) return undefined;
  const ordered = ORDER_LINE.exec(line);
  const [, category = '', detail, rest = ''] = ordered ?? CODE_LINE.exec(line) ?? [];
  const name = ordered
    ? line.slice(LONG_NAME_COLUMN).trim() || rest
    : rest.replace(/^"(.*)"$/, (_, inner: string) => inner.replaceAll('""', '"'));
  if (!/\d/.test(category) || name.length > MAX_NAME_LENGTH || /\p{Cc}/u.test(name)) return undefined;
  return [detail ? `${category}.${detail}` : category, name];
}

/** Names by code, from either text file of an ICD-10-CM release. A title or a header above the first code is skipped. */
export function readCodes(bytes: Uint8Array): Read<Map<string, string>> {
  const codes = new Map<string, string>();
  const lines = decodeBytes(bytes).split(/\r\n?|\n/, MAX_LINES + 1);
  if (lines.length > MAX_LINES) return { fault: { code: 'CodesTooMany', params: { max: MAX_CODES } } };
  for (const [index, raw] of lines.entries()) {
    const line = raw.replaceAll('\u001A', '').trim();
    const entry = readLine(line);
    if (entry) codes.set(...entry);
    else if (codes.size > 0 && /[^\s,;]/.test(line))
      return { fault: { code: 'CodesLineUnreadable', params: { line: index + 1 } } };
    if (codes.size > MAX_CODES) return { fault: { code: 'CodesTooMany', params: { max: MAX_CODES } } };
  }
  return codes.size > 0 ? { value: codes } : { fault: { code: 'CodesFileUnreadable' } };
}
