import sanitizeHtml from 'sanitize-html';
import { invalidInput } from '#server/platform/http/problem.ts';

const FORMATTING = ['p', 'br', 'strong', 'b', 'em', 'i', 'u', 's', 'ul', 'ol', 'li', 'blockquote', 'a', 'span', 'div'];
const ACTIVE_TAG = /^(script|iframe|frame|object|embed|applet)$/;
const SCRIPT_ADDRESS = /^((java|vb)script:|data:text\/html)/i;
const NOT_FORMATTING = new RegExp(`<(?!/?(?:${FORMATTING.join('|')})(?:\\s[^<>]*|/)?>)`, 'gi');
const MAX_NESTING = 30;

const isActive = (tag: string, attributes: Record<string, string>): boolean =>
  ACTIVE_TAG.test(tag) ||
  Object.entries(attributes).some(
    ([name, value]) =>
      (name.startsWith('on') && value !== '') || SCRIPT_ADDRESS.test(value.replace(/[\s\p{Cc}]/gu, '')),
  );

export function hasScript(html: string): boolean {
  let isFound = false;
  sanitizeHtml(html, {
    onOpenTag: (tag, attributes) => {
      isFound ||= isActive(tag, attributes);
    },
  });
  return isFound;
}

/** Only web and mail addresses, opened apart from our page, and no deep nesting. */
export const SAFE_MARKUP: sanitizeHtml.IOptions = {
  allowedSchemes: ['http', 'https', 'mailto'],
  allowProtocolRelative: false,
  nestingLimit: MAX_NESTING,
  transformTags: { a: sanitizeHtml.simpleTransform('a', { rel: 'noopener noreferrer', target: '_blank' }) },
};

/**
 * The allow-list is what makes a comment safe. A script is refused as well, so that its writer learns of it, and any other
 * unknown tag stays as text, so that nothing typed disappears.
 */
export function sanitiseComment(html: string): string {
  const safe = sanitizeHtml(html.replace(NOT_FORMATTING, '&lt;'), {
    allowedTags: FORMATTING,
    allowedAttributes: { a: ['href', 'rel', 'target'], ol: ['start'] },
    ...SAFE_MARKUP,
  });
  if (hasScript(html)) throw invalidInput([{ field: 'commentText', code: 'CommentHasScript' }]);
  if (safe.replace(/<[^>]*>/g, '').trim() === '') throw invalidInput([{ field: 'commentText', code: 'Required' }]);
  return safe;
}
