import i18next from 'i18next';
import type { FaultParams } from '#domain/platform/faults.ts';

const translate = i18next.t as (key: string, options: object) => string;

/** The sentence for a catalogue code, in the current language. */
export function describeFailure({ code, params }: { code: string; params?: FaultParams }): string {
  const known = i18next.exists(code, { ns: 'errors' }) ? code : 'SystemError';
  return translate(known, { ns: 'errors', replace: params });
}
