import { isDeepStrictEqual } from 'node:util';

export interface Check {
  name: string;
  total: number;
  failures: string[];
  /** What was measured, for a check that is a figure. */
  figure?: string;
}

export interface DataSet {
  /** A file or folder under the data directory. */
  path: string;
  check: (location: string) => Check[] | Promise<Check[]>;
}

export function compareAll(
  name: string,
  cases: readonly { label: string; actual: unknown; expected: unknown }[],
): Check {
  const failures = cases
    .filter(({ actual, expected }) => !isDeepStrictEqual(actual, expected))
    .map(
      ({ label, actual, expected }) => `${label}: expected ${JSON.stringify(expected)}, got ${JSON.stringify(actual)}`,
    );
  return { name, total: cases.length, failures };
}
