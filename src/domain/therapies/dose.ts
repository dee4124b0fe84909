export const DOSE_UNITS = ['g', 'mg', 'μg', 'l', 'ml', 'Other'] as const;
type DoseUnit = (typeof DOSE_UNITS)[number];

const THOUSANDTH_OF: Partial<Record<DoseUnit, DoseUnit>> = { g: 'mg', mg: 'μg', l: 'ml' };

/** The same dose as a whole number of a smaller unit, if it is exactly one. Nothing is ever rounded. */
export function wholeDoseOf(dose: number, unit: DoseUnit | null): { dose: number; doseUnit: DoseUnit } | undefined {
  const doseUnit = unit && THOUSANDTH_OF[unit];
  if (!doseUnit) return undefined;
  // Moving the point in the text is exact, while 1.005 × 1000 is not.
  const [digits, exponent] = dose.toExponential().split('e');
  const smaller = Number(`${digits}e${Number(exponent) + 3}`);
  return Number.isInteger(smaller) ? { dose: smaller, doseUnit } : wholeDoseOf(smaller, doseUnit);
}
