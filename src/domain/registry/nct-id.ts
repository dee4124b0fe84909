const DIGITS = 8;

/** `nct 1234`, or the address of its page, becomes `NCT00001234`. Null for anything that is not a registry id. */
export function normaliseNctId(text: string): string | null {
  const typed = text.normalize('NFKC').trim();
  const [, number] = /^(?:https?:\/\/\S*\/)?NCT[\s-]?0*([1-9]\d{0,7})(?:[/?#]\S*)?$/i.exec(typed) ?? [];
  return number ? `NCT${number.padStart(DIGITS, '0')}` : null;
}
