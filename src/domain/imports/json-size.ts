import type { Fault } from '../platform/faults.ts';

/** Room for a registry record of 10 MB that is all tables of results. */
const MAX_VALUES = 1_000_000;
const ESCAPE_OR_MARK = /\\.|["{[,]/gs;

/** Parsed JSON can take 25 times the memory of its text, so its values are counted first. */
export function jsonSizeFault(text: string): Fault | undefined {
  let values = 0;
  let isInText = false;
  for (const [mark] of text.matchAll(ESCAPE_OR_MARK)) {
    if (mark === '"') isInText = !isInText;
    else if (!isInText && ++values > MAX_VALUES) return { code: 'FileTooManyValues', params: { max: MAX_VALUES } };
  }
  return undefined;
}
