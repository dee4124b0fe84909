import type { TFunction } from 'i18next';
import type { PublicStudy } from '#domain/studies/public-study.ts';

const UNITS = [
  ['years', 1],
  ['months', 12],
  ['weeks', 365.25 / 7],
  ['days', 365.25],
] as const;
const ROUNDING = 0.03;

/** In the largest unit that makes it whole: 0.5 is six months. */
function describeAge(t: TFunction<'studies'>, years: number): string {
  const isWhole = (amount: number): boolean =>
    Math.round(amount) > 0 && Math.abs(amount - Math.round(amount)) < ROUNDING;
  const [unit, perYear] = UNITS.find(([, per]) => years < 5 && isWhole(years * per)) ?? [];
  return unit ? t(`ages.${unit}`, { count: Math.round(years * perYear) }) : t('ages.years', { count: years });
}

export function describeAges(
  t: TFunction<'studies'>,
  { minimumAge, maximumAge }: Pick<PublicStudy, 'minimumAge' | 'maximumAge'>,
): string {
  const from = minimumAge ? describeAge(t, minimumAge) : null;
  const to = maximumAge === null ? null : describeAge(t, maximumAge);
  if (from && to) return from === to ? from : t('ages.between', { from, to });
  if (from) return t('ages.from', { from });
  return to ? t('ages.upTo', { to }) : t('ages.any');
}
