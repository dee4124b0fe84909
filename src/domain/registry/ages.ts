const DAYS_IN_YEAR = 365.25;
const IN_A_YEAR: Record<string, number> = {
  year: 1,
  month: 12,
  week: DAYS_IN_YEAR / 7,
  day: DAYS_IN_YEAR,
  hour: DAYS_IN_YEAR * 24,
  minute: DAYS_IN_YEAR * 24 * 60,
};
const SIGNIFICANT_DIGITS = 4;

/** "6 Months" is 0.5. Null for "N/A", and for anything else that is no age. */
export function ageInYears(text: string | undefined): number | null {
  const [, amount, unit = ''] = /^\s*(\d+(?:\.\d+)?)\s*([a-z]+?)s?\s*$/i.exec(text ?? '') ?? [];
  const perYear = Object.hasOwn(IN_A_YEAR, unit.toLowerCase()) && IN_A_YEAR[unit.toLowerCase()];
  return perYear ? Number((Number(amount) / perYear).toPrecision(SIGNIFICANT_DIGITS)) : null;
}
