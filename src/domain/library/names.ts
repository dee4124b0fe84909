import * as z from 'zod';
import { fileNameFault, MAX_FILE_NAME_LENGTH, tidyFileName } from '../files/file-name.ts';
import { failsWith, type Fault } from '../platform/faults.ts';

export type ItemKind = 'folder' | 'file' | 'link';
const MAX_DESCRIPTION_LENGTH = 2000;
const MAX_URL_LENGTH = 2000;

/** Names that differ only in case collide, as they would once downloaded. */
export const nameKey = (name: string): string => name.normalize().toLowerCase();

export function itemNameFault(name: string, kind: ItemKind): Fault | undefined {
  const tidy = tidyFileName(name);
  if (tidy === '') return { code: kind === 'folder' ? 'FolderNameRequired' : 'Required' };
  if (/^\.+$/.test(tidy)) return { code: 'LibraryNameOnlyDots' };
  const fault = fileNameFault(name);
  return fault?.code === 'FileNameInvalid' && kind !== 'file' ? { ...fault, code: 'LibraryNameInvalid' } : fault;
}

export function splitEnding(name: string): [stem: string, ending: string] {
  const dot = name.lastIndexOf('.');
  return dot > 0 ? [name.slice(0, dot), name.slice(dot)] : [name, ''];
}

/** The first of "Plan.pdf", "Plan-1.pdf", "Plan-2.pdf" that is free. A folder's number goes at the very end. */
export function freeName(name: string, kind: ItemKind, taken: readonly string[]): string {
  const keys = new Set(taken.map(nameKey));
  const [stem, ending] = kind === 'file' ? splitEnding(name) : [name, ''];
  let proposed = name;
  for (let number = 1; keys.has(nameKey(proposed)); number++) {
    const end = `-${number}${ending}`;
    proposed = stem.slice(0, MAX_FILE_NAME_LENGTH - end.length).replace(/\p{Surrogate}$/u, '') + end;
  }
  return proposed;
}

export const linkAddress = z
  .string()
  .trim()
  .min(1)
  .max(MAX_URL_LENGTH)
  .refine((text) => /^https?:\/\/\S+$/i.test(text) && URL.canParse(text), failsWith('LibraryLinkInvalid'));
export const itemDescription = z.string().trim().max(MAX_DESCRIPTION_LENGTH);
