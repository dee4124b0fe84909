import type { Fault } from '../platform/faults.ts';

export type Read<Value> = { value: Value; fault?: undefined } | { fault: Fault; value?: undefined };

const SNIFFED_BYTES = 4096;
/** Bytes 0x80 to 0x9F. Node's own Windows-1252 decoder reads them as Latin-1 control characters. */
const WINDOWS_1252 = '€\uFFFD‚ƒ„…†‡ˆ‰Š‹Œ\uFFFDŽ\uFFFD\uFFFD‘’“”•–—˜™š›œ\uFFFDžŸ';
const WORKBOOK_SIGNATURES = ['PK\u0003\u0004', 'ÐÏ\u0011à'];
const OTHER_FORMAT = /^\s*(%PDF-|\{\\rtf|<[?!a-z]|(\[\s*)?\{\s*")/i;

function decodeStrictly(encoding: string, bytes: Uint8Array): string | undefined {
  try {
    return new TextDecoder(encoding, { fatal: true }).decode(bytes);
  } catch {
    return undefined;
  }
}

const decodeWindows1252 = (bytes: Uint8Array): string =>
  new TextDecoder('latin1')
    .decode(bytes)
    .replace(/[\u0080-\u009F]/g, (control) => WINDOWS_1252.charAt(control.charCodeAt(0) - 0x80));

/** Line by line, because rows pasted together from two sources can differ in encoding. */
function decodeMixed(bytes: Uint8Array): string {
  const whole = decodeWindows1252(bytes);
  // One character stands for one byte here, so a line's offset is also that of its bytes.
  return whole.replace(/[^\r\n]+/g, (line, start: number) =>
    /[Â-ô][^ -~À-ÿ]/.test(line) ? (decodeStrictly('utf-8', bytes.subarray(start, start + line.length)) ?? line) : line,
  );
}

/** By its byte-order mark, or by the zero that every plain letter has on one side. */
function utf16Encoding(start: Uint8Array): string | undefined {
  if (start[0] === 0xff && start[1] === 0xfe) return 'utf-16le';
  if (start[0] === 0xfe && start[1] === 0xff) return 'utf-16be';
  const zerosAt = (side: number): number => start.filter((byte, index) => byte === 0 && index % 2 === side).length;
  const [even, odd] = [zerosAt(0), zerosAt(1)];
  if (Math.abs(even - odd) <= start.length / 4) return undefined;
  return odd > even ? 'utf-16le' : 'utf-16be';
}

function looksBinary(start: string): boolean {
  return (start.match(/[^\P{Cc}\t\r\n]/gu)?.length ?? 0) > start.length / 20;
}

/** UTF-8, UTF-16 or Windows-1252, with or without a byte-order mark. */
export function decodeBytes(bytes: Uint8Array): string {
  const utf16 = utf16Encoding(bytes.subarray(0, SNIFFED_BYTES));
  return utf16 ? new TextDecoder(utf16).decode(bytes) : (decodeStrictly('utf-8', bytes) ?? decodeMixed(bytes));
}

/** The text of a table. Refuses a file of any other kind. */
export function decodeText(bytes: Uint8Array): Read<string> {
  if (WORKBOOK_SIGNATURES.includes(String.fromCharCode(...bytes.subarray(0, 4))))
    return { fault: { code: 'ImportWorkbookNotSupported' } };
  const decoded = decodeBytes(bytes);
  const start = decoded.slice(0, SNIFFED_BYTES);
  if (OTHER_FORMAT.test(start) || looksBinary(start)) return { fault: { code: 'ImportFormatNotSupported' } };
  // Joined files keep a byte-order mark in the middle, and old exports pad with NUL or end with Ctrl+Z.
  return {
    value: decoded
      .replace(/\uFEFF|ï»¿/g, '')
      .replaceAll('\0', '')
      .replaceAll('\u001A', ''),
  };
}
