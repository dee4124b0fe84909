import type { Fault } from '../platform/faults.ts';

export const MAX_FILE_NAME_LENGTH = 255;
const FORBIDDEN = /[^\p{L}\p{M}\p{N}+_. -]/gu;

/** As it is stored: a Mac's separate accents are joined to their letters, and line breaks are dropped. */
export const tidyFileName = (name: string): string =>
  name
    .normalize()
    .replace(/[\r\n]/g, '')
    .trim();

/** The nearest name that is allowed: "Consent (1).pdf" becomes "Consent 1.pdf". */
export function cleanFileName(name: string): string {
  const [, stem = '', extension = ''] = /^(.*?)(\.[\p{L}\p{N}]{1,10})?$/su.exec(tidyFileName(name)) ?? [];
  const short = stem.replace(/['’]/g, '').slice(0, MAX_FILE_NAME_LENGTH - extension.length);
  return (short.replace(FORBIDDEN, ' ').replace(/ +/g, ' ').trim().normalize() || 'file') + extension;
}

/** A refusal carries `cleaned`, a name that the user can accept instead. */
export function fileNameFault(name: string): Fault | undefined {
  const tidy = tidyFileName(name);
  const characters = [...new Set(tidy.match(FORBIDDEN))].join(' ');
  if (characters) return { code: 'FileNameInvalid', params: { characters, cleaned: cleanFileName(name) } };
  if (tidy !== '' && tidy.length <= MAX_FILE_NAME_LENGTH) return undefined;
  return { code: 'FileNameLength', params: { max: MAX_FILE_NAME_LENGTH, cleaned: cleanFileName(name) } };
}
