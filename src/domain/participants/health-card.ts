interface CardFormat {
  /** Of the number without separators, in upper case. */
  pattern: RegExp;
  example: string;
  checkDigitHolds?: (number: string) => boolean;
}

function luhnHolds(number: string): boolean {
  const sum = Array.from(number.slice(0, 10), Number).reduce((total, digit, index) => {
    const weighted = index % 2 === 0 ? digit * 2 : digit;
    return total + (weighted > 9 ? weighted - 9 : weighted);
  }, 0);
  return sum % 10 === 0;
}

function britishColumbiaCheckHolds(number: string): boolean {
  if (number.length !== 10) return true;
  const sum = [2, 4, 8, 5, 10, 9, 7, 3].reduce((total, weight, index) => total + weight * Number(number[index + 1]), 0);
  return (11 - (sum % 11)) % 11 === Number(number[9]);
}

const NINE_DIGITS = /^\d{9}$/;

export const HEALTH_CARD_FORMATS: Record<string, CardFormat> = {
  AB: { pattern: NINE_DIGITS, example: '12345-6789' },
  BC: { pattern: /^9?\d{9}$/, example: '9698 658 215', checkDigitHolds: britishColumbiaCheckHolds },
  MB: { pattern: NINE_DIGITS, example: '123 456 789' },
  NB: { pattern: NINE_DIGITS, example: '123-456-789' },
  NL: { pattern: /^\d{12}$/, example: '123 456 789 012' },
  NS: { pattern: /^\d{10}$/, example: '1234 567 890' },
  NT: { pattern: /^[NDMTH]\d{7}$/, example: 'D1234567' },
  NU: { pattern: NINE_DIGITS, example: '123456789' },
  ON: { pattern: /^\d{10}[A-Z]{0,2}$/, example: '1234-567-897-AB', checkDigitHolds: luhnHolds },
  PE: { pattern: /^\d{8}$/, example: '12345678' },
  QC: { pattern: /^[A-Z]{4}\d{8}$/, example: 'ABCD 1234 5678' },
  SK: { pattern: NINE_DIGITS, example: '123 456 789' },
  YT: { pattern: NINE_DIGITS, example: '123-456-789' },
};

const withoutSeparators = (number: string): string => number.toUpperCase().replace(/[^\p{L}\p{N}]/gu, '');

export function fitsHealthCardFormat(number: string, province: string): boolean {
  return HEALTH_CARD_FORMATS[province]?.pattern.test(withoutSeparators(number)) ?? true;
}

/** Worth a warning, never a refusal. */
export function hasWrongCheckDigit(number: string, province: string): boolean {
  if (!fitsHealthCardFormat(number, province)) return false;
  return HEALTH_CARD_FORMATS[province]?.checkDigitHolds?.(withoutSeparators(number)) === false;
}

/** The same for every card of one person: Ontario's version letters change with each card. */
export function healthCardKey(number: string): string {
  return withoutSeparators(number).replace(/^(\d{10})[A-Z]{1,2}$/, '$1');
}
