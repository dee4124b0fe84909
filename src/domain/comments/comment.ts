import type { Rule } from '../access/permissions.ts';

/** Of the HTML, marks included. */
export const MAX_COMMENT_LENGTH = 20_000;
export const MAX_COMMENT_FILE_MEGABYTES = 25;

/** Commenting needs both: Contribute and Own, each on Screening or on Participants. */
export const rulesToComment = (where: 'organisation' | 'studySite'): [Rule, Rule] => [
  { where, anyOf: ['SCREENING:CONTRIBUTE', 'PARTICIPANTS:CONTRIBUTE'] },
  { where, anyOf: ['SCREENING:OWN', 'PARTICIPANTS:OWN'] },
];

/** What was typed into the link box as a web or mail address. Undefined if it is neither. */
export function linkAddress(typed: string): string | undefined {
  const text = typed.trim();
  if (/^(mailto:)?[^\s@/:]+@[^\s@/:]+\.\w+$/i.test(text)) return `mailto:${text.replace(/^mailto:/i, '')}`;
  const address = /^https?:\/\//i.test(text) ? text : /^[\p{L}\p{N}-]+\.\S+$/u.test(text) ? `https://${text}` : '';
  return URL.canParse(address) ? new URL(address).href : undefined;
}
