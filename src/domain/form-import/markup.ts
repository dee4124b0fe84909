import sanitizeHtml from 'sanitize-html';
import { hasScript } from '../forms/check-definition.ts';
import { MAX_DISPLAY_TEXT_LENGTH, MAX_LABEL_LENGTH } from '../forms/limits.ts';
import { shorten, type Note } from './report.ts';

const KEPT_TAGS =
  'p br hr div span strong b em i u s sub sup h3 h4 h5 h6 ul ol li blockquote a table thead tbody tr th td';
const MEDIA_TAGS = 'img|video|audio|svg|iframe|object|embed|script';
const OTHER_TAGS = 'h1|h2|font|center|small|label|style';
/** Only real tags count, so that "BP <120 and >80" stays as it is. */
const MARKUP = RegExp(
  `</?(${KEPT_TAGS.replaceAll(' ', '|')}|${MEDIA_TAGS}|${OTHER_TAGS})(\\s*/?>|\\s[^<>=]{0,50}=)|&#?\\w{2,8};`,
  'i',
);
const MEDIA = RegExp(`<(${MEDIA_TAGS})\\b`, 'i');
const ESCAPED: Record<string, string> = { '&lt;': '<', '&gt;': '>', '&quot;': '"', '&amp;': '&' };
/** The parser's work grows with the square of how deep tags nest. */
const MAX_TAGS = 20_000;

function fit(text: string, max: number, note: Note): string {
  if (text.length > max) note('FormImportTextShortened', { max });
  return shorten(text, max);
}

function sanitize(html: string, options: sanitizeHtml.IOptions, note: Note): string {
  if (MEDIA.test(html) || hasScript(html)) note('FormImportMediaRemoved');
  const pieces = html.split('<');
  if (pieces.length > MAX_TAGS) note('FormImportTextShortened', { max: MAX_DISPLAY_TEXT_LENGTH });
  return sanitizeHtml(pieces.slice(0, MAX_TAGS).join('<'), options);
}

/** A label is plain text. A link's address follows its words. */
export function plainLabel(text: string, note: Note): string {
  if (!MARKUP.test(text)) return fit(text, MAX_LABEL_LENGTH, note);
  const spaced = text
    .replace(/<a\s[^<>]{0,200}href="(https?:[^"<>]{1,500})"[^<>]{0,200}>([^<]{0,500})/gi, '$2 ($1)')
    .replace(/<\/?(p|br|div|li|tr|td|h\d)\b/gi, ' $&');
  const plain = sanitize(spaced, { allowedTags: [] }, note).replace(
    /&(lt|gt|quot|amp);/g,
    (mark) => ESCAPED[mark] ?? mark,
  );
  return fit(plain.replace(/\s+/g, ' ').trim(), MAX_LABEL_LENGTH, note);
}

/** What a display text can show: simple formatting and links. */
export function displayHtml(text: string, note: Note): string {
  const html = MARKUP.test(text) ? text : text.replaceAll('<', '&lt;').replace(/\r?\n/g, '<br>');
  const options = {
    allowedTags: KEPT_TAGS.split(' '),
    allowedAttributes: { a: ['href'], td: ['colspan', 'rowspan'], th: ['colspan', 'rowspan'] },
    transformTags: { h1: 'h3', h2: 'h3' },
  };
  return fit(sanitize(html, options, note), MAX_DISPLAY_TEXT_LENGTH, note);
}
