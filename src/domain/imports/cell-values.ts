import type { ErrorCode } from '#i18n/error-catalogue.ts';
import type { Fault } from '../platform/faults.ts';
import { compactText } from '../platform/text.ts';
import type { Read } from './decode-text.ts';

const MAX_QUOTED_LENGTH = 60;
const SPREADSHEET_ERROR = /^#(N\/A|REF!|VAL(UE|EUR)!|DIV\/0!|(NAME|NOM)\?|(NUM|NOMBRE)!|NULL?!|#{2,})$/;
/** A lost character, UTF-8 that was read as Windows-1252 and saved again, or accents in a Mac or DOS encoding. */
const DAMAGED_TEXT = /\uFFFD|Ã[\u00A0-\u00BF‰ˆ‡€]|â€|[A-Za-z][‚ƒ‡ˆ‹Ž][a-z]|[a-z][‚ƒˆŽ]/;
const CONTROL_CHARACTER = /[^\P{Cc}\t\r\n]/u;

export const faultIn = (cell: string, code: ErrorCode): { fault: Fault } => ({
  fault: { code, params: { value: cell.slice(0, MAX_QUOTED_LENGTH) } },
});

/** Harm that a cell came to before it reached us. */
export function damageIn(cell: string): Fault | undefined {
  if (SPREADSHEET_ERROR.test(cell)) return faultIn(cell, 'ImportSpreadsheetError').fault;
  if (DAMAGED_TEXT.test(cell)) return faultIn(cell, 'ImportTextDamaged').fault;
  return CONTROL_CHARACTER.test(cell) ? { code: 'TextHasControlCharacter' } : undefined;
}

/** Stands for "no value" even among free text. Na, Nan, Null and None are people's names, and "None" is an answer. */
export const isNullMark = (cell: string): boolean => /^(NULL|null|\\N|[Nn]\/[Aa]|[Ss]\/[Oo]|[-–—]+)$/.test(cell);

/** Stands for "no value" where a date, number, code or choice belongs. */
export const isNullWord = (cell: string): boolean =>
  /^(null|nil|none|nan|nat|n\.?a\.?|n\/[ad]|n\.?d\.|s\.o\.|aucune?|unknown|inconnue?|[.?]|0000-00-00)$/i.test(cell);

/** Identifiers stay text. Those that a spreadsheet rewrote as numbers have lost digits or zeros. */
export function readIdentifier(cell: string): Read<string> {
  if (/^\d([.,]\d+E\+?|E\+)\d+$/i.test(cell)) return faultIn(cell, 'ImportScientificNotation');
  if (/^(\d+[.,]0+|\d{1,3}(,\d{3})+(\.0+)?)$/.test(cell)) return faultIn(cell, 'ImportFormattedAsNumber');
  return { value: cell.replace(/^'(?=\d)/, '') };
}

/** With a decimal point or comma. No value that we import reaches the thousands, so a comma never groups digits. */
export function readNumber(cell: string): Read<number> {
  const text = cell.normalize('NFKC').replace(',', '.');
  return /^[+-]?(\d+(\.\d*)?|\.\d+)(e[+-]?\d{1,2})?$/i.test(text)
    ? { value: Number(text) }
    : faultIn(cell, 'ImportNumberUnreadable');
}

/** Finds a value by any of its comma-separated spellings, whatever their case, accents and punctuation. */
export function vocabulary<Value extends string>(
  spellings: Record<Value, string>,
): (cell: string) => Value | undefined {
  const values = new Map(
    (Object.entries(spellings) as [Value, string][]).flatMap(([value, words]) =>
      [value, ...words.split(',')].map((word) => [compactText(word), value] as const),
    ),
  );
  return (cell) => values.get(compactText(cell));
}

const yesOrNo = vocabulary({ yes: 'y, true, t, 1, x, oui, o, vrai', no: 'n, false, f, 0, non, faux' });

export function readYesOrNo(cell: string): Read<boolean> {
  const answer = yesOrNo(cell.replace(/\.0$/, ''));
  return answer ? { value: answer === 'yes' } : faultIn(cell, 'ImportYesOrNoUnreadable');
}
