export type Side = 'inclusion' | 'exclusion';

export interface Heading {
  side: Side;
  /** Whom the criteria under it are for, such as "Donor". */
  qualifier: string;
  /** What the line says besides. */
  rest: string;
}

const MAX_QUALIFIER_WORDS = 8;
const HEADING =
  /^(?<before>[^:.;]{0,60}?)\b(?<kind>non[\s-]?inclusion|inclusion|exclusion)s?(?<criteria>\s+criteri\w*)?(?<after>[^:]{0,90})(?<colon>:\s*(?<rest>.*))?$/is;
const FILLER = /\b(key|main|major|general|principal|study|the|includes?|are)\b/gi;
const SAYS_NOTHING_MORE = /^\s*(\(.*\)|(for|of|in|specific)\b.*|[-–].*|includes?|are)?\s*$/i;
const INTRODUCES = /\b(following|any of|all of|below|must|if)\b/i;
const EXCLUDES = /\b(be|are|is) (excluded|ineligible|not eligible)\b|\bnot be (eligible|included|enrolled)\b/i;
const INCLUDES = /\b(are|be|is) eligible\b/i;

/** A heading is often numbered, bulleted or qualified. A criterion that only mentions "inclusion criteria" is not one. */
export function readHeading(line: string, isListItem: boolean): Heading | undefined {
  const bare = line.replace(/^[#*_\s]+|(?<![*_])[*_]+(?=:|$)/g, '').replace(/^(?:[IVX]+|\d+)(?:\.\d+)*\.?\s+/, '');
  const { before = '', kind, criteria, after = '', colon, rest = '' } = HEADING.exec(bare)?.groups ?? {};
  if (!kind || !SAYS_NOTHING_MORE.test(after) || /\/\s*$|\b(and|or|meet\w*|fulfil\w*|to)\s+(the\s+)?$/i.test(before))
    return undefined;
  const qualifier = `${before.replace(FILLER, '')} ${after.replace(/^\s*(includes?|are)\s*$/i, '')}`
    .replace(/\s+/g, ' ')
    .trim();
  const isPlain = qualifier === '';
  if (!isPlain && (!criteria || (isListItem && !colon) || qualifier.split(' ').length > MAX_QUALIFIER_WORDS))
    return undefined;
  return { side: /^inclusion$/i.test(kind) ? 'inclusion' : 'exclusion', qualifier, rest };
}

/** For a sentence that does a heading's work, such as "Patients will be excluded if they meet any of the following:". */
export function sideIntroducedBy(line: string): Side | undefined {
  if (
    !line.endsWith(':') ||
    !INTRODUCES.test(line) ||
    !/^(any |all )?(patient|subject|participant|individual|people|person|candidate|volunteer|to be)/i.test(line)
  )
    return undefined;
  const [opening = ''] = line.split(/\b(?:unless|except|provided)\b/i);
  if (/\b(with|who (have|are|had))\b/i.test(opening) && !/\b(any|all|one) of\b/i.test(opening)) return undefined;
  if (EXCLUDES.test(opening)) return 'exclusion';
  return INCLUDES.test(opening) ? 'inclusion' : undefined;
}
