import { compactText } from '../platform/text.ts';
import type { ParticipantFields } from './participant.ts';

const MAX_SEARCH_WORDS = 8;

export function searchTextOf(fields: ParticipantFields): string {
  const { firstName, lastName, email, primaryMobile, healthCardNumber, participantClientId } = fields;
  return [firstName, lastName, email, primaryMobile, healthCardNumber, participantClientId]
    .flatMap((value) => (value ? [compactText(value)] : []))
    .join(' ');
}

/** Each word must occur in the search text. A number typed in groups, such as a phone number, is one word. */
export function searchWords(typed: string): string[] {
  const words = /^[\d\s()+.-]+$/.test(typed) ? [typed] : typed.split(/[\s,]+/);
  return words.map(compactText).filter(Boolean).slice(0, MAX_SEARCH_WORDS);
}

/** A restricted profile sorts after every name, because its place would tell its own. */
export const sortNameOf = ({ firstName, lastName, restrictedProfile }: ParticipantFields): string =>
  restrictedProfile ? '\u{10FFFF} \u{10FFFF}' : `${compactText(lastName)} ${compactText(firstName)}`;
