import sanitizeHtml from 'sanitize-html';
import { invalidInput } from '#server/platform/http/problem.ts';
import { hasScript, SAFE_MARKUP } from '../comments/sanitise.ts';

const EXCERPT_LENGTH = 240;
const BLOCKS = ['p', 'div', 'h2', 'h3', 'h4', 'h5', 'h6', 'blockquote', 'pre', 'ul', 'ol', 'table', 'caption', 'hr'];
const PARTS = ['li', 'thead', 'tbody', 'tfoot', 'tr', 'th', 'td', 'br'];
const MARKS = ['a', 'span', 'strong', 'b', 'em', 'i', 'u', 's', 'sub', 'sup', 'code'];
const TAGS = [...BLOCKS, ...PARTS, ...MARKS];
const NOT_A_TAG = new RegExp(`<(?!/?(?:h1|${TAGS.join('|')})(?:\\s[^<>]*|/)?>)`, 'gi');
const BLOCK_EDGE = new RegExp(`</?(?:${BLOCKS.join('|')})\\b[^>]*>`, 'g');
const LIST_PART = /<li>(?: ?<p>)?|<\/?[ou]l\b[^>]*>/g;
const ENTITIES: Record<string, string> = { '&lt;': '<', '&gt;': '>', '&quot;': '"', '&amp;': '&' };

/** Of sanitised HTML, whose tags and entities are all of the forms read here. */
export function plainTextOf(html: string): string {
  /** The next number of each list that is open; none for a bulleted one. */
  const lists: (number | undefined)[] = [];
  const marker = (tag: string): string => {
    if (tag.startsWith('<li')) {
      const number = lists.pop();
      lists.push(number === undefined ? undefined : number + 1);
      return number === undefined ? '\n- ' : `\n${number}. `;
    }
    if (tag.startsWith('</')) lists.pop();
    else lists.push(tag.startsWith('<ol') ? Number(/\d+/.exec(tag)?.[0] ?? 1) : undefined);
    return tag;
  };
  return html
    .replace(/\s+/g, (space) => (/^[\u00a0\u202f]$/.test(space) ? space : ' '))
    .replace(LIST_PART, marker)
    .replace(/(?:<\/p> ?)?<\/li>/g, '')
    .replace(BLOCK_EDGE, '\n\n')
    .replace(/<br \/>|<\/tr>/g, '\n')
    .replace(/<\/t[dh]> ?(?=<t[dh])/g, ' | ')
    .replace(/<[^>]*>/g, '')
    .replace(/&(?:lt|gt|quot|amp);/g, (entity) => ENTITIES[entity] ?? entity)
    .replace(/ *\n */g, '\n')
    .replace(/\n{3,}/g, '\n\n')
    .trim();
}

/** The first paragraph, or else the first heading. */
export function excerptOf(html: string): string {
  const text = plainTextOf(html.replace(/<(h\d)>[^]*?<\/\1>/g, '<hr />')) || plainTextOf(html);
  const [first = ''] = text.split('\n\n');
  return Array.from(first.replaceAll('\n', ' ')).slice(0, EXCERPT_LENGTH).join('');
}

/** For plain-text mail, where a link would otherwise lose its address. */
export const spellOutLinks = (html: string): string =>
  html.replace(/<a [^>]*?href="(?:mailto:)?([^"]*)"[^>]*>([^]*?)<\/a>/g, (_, address: string, text: string) =>
    text === address ? text : `${text} (${address})`,
  );

/**
 * The allow-list is what makes it safe; a script is refused as well, so that its writer learns of it. An unknown tag is
 * dropped from HTML source, and stays as text in anything else.
 */
export function sanitiseAnnouncement(content: string, isHtml: boolean): string {
  if (hasScript(content)) throw invalidInput([{ field: 'content', code: 'AnnouncementHasScript' }]);
  const safe = sanitizeHtml(isHtml ? content : content.replace(NOT_A_TAG, '&lt;'), {
    ...SAFE_MARKUP,
    allowedTags: TAGS,
    allowedAttributes: {
      a: ['href', 'rel', 'target'],
      ol: ['start'],
      th: ['colspan', 'rowspan', 'scope'],
      td: ['colspan', 'rowspan'],
    },
    nonTextTags: ['style', 'title', 'textarea', 'option'],
    // The page's own title is its one first-level heading.
    transformTags: { ...SAFE_MARKUP.transformTags, h1: 'h2' },
  }).trim();
  if (safe.replace(/<[^>]*>/g, '').trim() === '') throw invalidInput([{ field: 'content', code: 'Required' }]);
  return safe;
}
