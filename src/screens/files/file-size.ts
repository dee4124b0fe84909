import type { TFunction } from 'i18next';

const UNITS = ['B', 'KB', 'MB', 'GB'] as const;
const STEP = 1024;

export function fileSize(bytes: number, t: TFunction<'files'>): string {
  const power = Math.max(
    0,
    UNITS.findLastIndex((_, index) => bytes >= STEP ** index),
  );
  const digits = power < 2 ? 0 : 1;
  return t(`size.${UNITS[power] ?? 'B'}`, {
    size: bytes / STEP ** power,
    minimumFractionDigits: digits,
    maximumFractionDigits: digits,
  });
}
