import type { Level, Need, PageKey } from '../access/abilities.ts';
import type { Rule } from '../access/permissions.ts';

/** Of the HTML, marks included. */
export const MAX_COMMENT_LENGTH = 20_000;
export const MAX_COMMENT_FILE_MEGABYTES = 25;

/** Commenting needs both: Contribute and Own, each on Screening or on Participants, or for a card on Study conduct. */
export function rulesToComment(where: 'organisation' | 'studySite'): [Rule, Rule] {
  const pages: PageKey[] =
    where === 'studySite' ? ['SCREENING', 'PARTICIPANTS', 'STUDY_CONDUCT'] : ['SCREENING', 'PARTICIPANTS'];
  const at = (level: Level): Rule => ({ where, anyOf: pages.map((page): Need => `${page}:${level}`) });
  return [at('CONTRIBUTE'), at('OWN')];
}

/** What was typed into the link box as a web or mail address. Undefined if it is neither. */
export function linkAddress(typed: string): string | undefined {
  const text = typed.trim();
  if (/^(mailto:)?[^\s@/:]+@[^\s@/:]+\.\w+$/i.test(text)) return `mailto:${text.replace(/^mailto:/i, '')}`;
  const address = /^https?:\/\//i.test(text) ? text : /^[\p{L}\p{N}-]+\.\S+$/u.test(text) ? `https://${text}` : '';
  return URL.canParse(address) ? new URL(address).href : undefined;
}
